celtic: 1
kind: gadget
name: wire
about: WIRE, a walled corridor that runs north, east or west.
grid: |
  #o#
  #.#
  #i#
ports: {i: in, o: out}
orientations: [upright, left, right]
contract:
  signals: [i -> o]
