celtic: 1
kind: gadget
name: bend
about: A corridor that turns to or from north.
grid: |
  ###
  #.o
  #i#
ports: {i: in, o: out}
orientations: [upright, mirrored, left, mirrored-right]
contract:
  signals: [i -> o]
