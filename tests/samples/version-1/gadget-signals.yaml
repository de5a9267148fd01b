celtic: 1
kind: gadget
name: paper-or
about: The OR of the paper's section 5.2, a structural cross with a loop.
grid: |
  ####o####
  ###..####
  ###.┼...#
  ####.##.#
  #....##.#
  #a#####b#
ports: {a: in, b: in, o: out}
orientations: [upright, mirrored]
contract:
  signals: [a -> o, b -> o]
