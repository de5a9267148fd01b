celtic: 1
kind: gadget
name: straight-point
about: A knot of one red straight, walled so that no tee fits.
grid: |
  ###
  ╶.╴
  ###
contract:
  hands: {blue: [tee], red: [straight]}
  movers: [red]
  behaviours:
    - joins: []
      pieces: [{}]
    - joins: []
      knots: [3]
      pieces: [{straight: 1}]
