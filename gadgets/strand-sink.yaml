celtic: 1
kind: gadget
name: strand-sink
about: An unused output ends open, so that it closes no knot of its own.
grid: |
  ###
  #.#
  #i#
ports: {i: in}
orientations: [upright]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: []
      pieces: [{}]
