celtic: 1
kind: gadget
name: cross-point
about: A knot of one red cross.
grid: |
  .╷.
  ╶.╴
  .╵.
contract:
  hands: {blue: [corner], red: [cross]}
  movers: [red]
  behaviours:
    - joins: []
      pieces: [{}]
    - joins: []
      knots: [5]
      pieces: [{cross: 1}]
