celtic: 1
kind: gadget
name: table-winning
about: WINNING, under the table's first band. The walk passes two of Blue's corners.
grid: |
  └┐╷..
  ╷..╷.
  ╵╶╴╵.
ports: {T: wire north 2 0}
orientations: [upright]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue]
  behaviours:
    - joins: []
      pieces: [{}, {corner: 1}]
    - joins: [T.under - T.over]
      lengths: {1: 5}
      pieces: [{corner: 2}]
