celtic: 1
kind: gadget
name: dead-wire
about: A wire ends open, in a cell that only a straight would fit.
grid: |
  #A#
  #.#
  #╵#
ports: {A: wire}
contract:
  hands: {blue: [tee], red: [cap]}
  movers: []
  behaviours:
    - joins: []
      pieces: [{}]
