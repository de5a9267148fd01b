celtic: 1
kind: gadget
name: branch
about: A bare junction, where a side wire leaves a net's track.
grid: |
  #o#
  #.p
  #i#
ports: {i: in, o: out, p: out}
orientations: [upright, mirrored]
contract:
  signals: [i -> o + p]
