celtic: 1
kind: gadget
name: table-run
about: The top row, where it passes over the VARIABLEs.
grid: |
  ────
ports: {W: wire west 0 0, E: wire east 0 3}
orientations: [upright]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: [W.under - E.under, W.over - E.over]
      lengths: {1+2: 4}
      pieces: [{}]
