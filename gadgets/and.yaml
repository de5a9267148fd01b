celtic: 1
kind: gadget
name: and
about: AND, a structural tee entered by both arms.
grid: |
  ####o####
  #...┴...#
  #a#####b#
ports: {a: in, b: in, o: out}
orientations: [upright, mirrored]
contract:
  signals: [a + b -> o]
