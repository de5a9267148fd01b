celtic: 1
kind: gadget
name: strand-off
about: An edge that is never active ends open, in a pocket that no hand fits.
grid: |
  #o#
  #.#
  ###
ports: {o: out}
orientations: [upright]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: []
      pieces: [{}]
