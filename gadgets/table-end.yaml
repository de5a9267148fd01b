celtic: 1
kind: gadget
name: table-end
about: The cap that ends the top row.
grid: |
  ────╴
ports: {W: wire west 0 0}
orientations: [upright, mirrored]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: [W.under - W.over]
      lengths: {1: 5}
      pieces: [{}]
