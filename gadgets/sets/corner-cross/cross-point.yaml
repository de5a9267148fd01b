celtic: 1
kind: gadget
name: cross-point
about: A knot of one red cross.
grid: |
  #╷#
  ╶.#
  ###
contract:
  hands: {blue: [corner], red: [cross]}
  movers: [blue]
  behaviours:
    - joins: []
      pieces: [{}]
    - joins: []
      knots: [3]
      pieces: [{corner: 1}]
