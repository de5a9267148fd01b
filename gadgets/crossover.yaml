celtic: 1
kind: gadget
name: crossover
about: Two signals cross in a structural cross.
grid: |
  #o#
  b┼p
  #a#
ports: {a: in, b: in, o: out, p: out}
orientations: [upright, mirrored]
contract:
  signals: [a -> o, b -> p]
