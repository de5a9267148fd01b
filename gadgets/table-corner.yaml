celtic: 1
kind: gadget
name: table-corner
about: The walk turns into the table's top row.
grid: |
  ┌────
ports: {S: wire south 0 0, E: wire east 0 4}
orientations: [upright, mirrored]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: [S.under - E.over, S.over - E.under]
      lengths: {1+2: 5}
      pieces: [{}]
