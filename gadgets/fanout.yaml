celtic: 1
kind: gadget
name: fanout
about: FANOUT, a structural tee entered by its stem.
grid: |
  #o#####p#
  #...┬...#
  ####i####
ports: {i: in, o: out, p: out}
orientations: [upright, mirrored]
contract:
  signals: [i -> o + p]
