celtic: 1
kind: gadget
name: start
about: A place for the starter, in row 0.
grid: |
  #o#
  #.#
  #s#
ports: {s: starter, o: out}
contract:
  signals: [s -> o]
