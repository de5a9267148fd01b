celtic: 1
kind: gadget
name: cap-point
about: A knot of one red cap.
grid: |
  ###
  ╶.#
  ###
contract:
  hands: {blue: [tee], red: [cap]}
  movers: [red]
  behaviours:
    - joins: []
      pieces: [{}]
    - joins: []
      knots: [2]
      pieces: [{cap: 1}]
