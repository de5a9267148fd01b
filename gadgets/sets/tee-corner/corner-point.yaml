celtic: 1
kind: gadget
name: corner-point
about: A knot of one red corner.
grid: |
  #╷#
  ╶.#
  ###
contract:
  hands: {blue: [tee], red: [corner]}
  movers: [red]
  behaviours:
    - joins: []
      pieces: [{}]
    - joins: []
      knots: [3]
      pieces: [{corner: 1}]
