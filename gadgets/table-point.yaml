celtic: 1
kind: gadget
name: table-point
about: A knot of one red straight, so that Red wins unless the walk closes.
grid: |
  .....
  .╶.╴.
  .....
orientations: [upright]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [red]
  behaviours:
    - joins: []
      pieces: [{}]
    - joins: []
      knots: [3]
      pieces: [{straight: 1}]
