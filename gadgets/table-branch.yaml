celtic: 1
kind: gadget
name: table-branch
about: The walk enters a clause from the top row.
grid: |
  ──┬───
ports: {W: wire west 0 0, E: wire east 0 5, S: wire south 0 2}
orientations: [upright]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: [W.under - S.over, W.over - E.over, E.under - S.under]
      lengths: {1+2: 2, 2+3: 3, 1+2+3: 1}
      pieces: [{}]
