celtic: 1
kind: gadget
name: winning
about: WINNING. The walk passes two of Blue's corners.
grid: |
  ##╷#
  #..#
  #i##
ports: {i: in}
orientations: [upright]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue]
  behaviours:
    - joins: []
      pieces: [{}, {corner: 1}]
    - joins: [i.under - i.over]
      lengths: {1: 4}
      pieces: [{corner: 2}]
