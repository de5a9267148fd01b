celtic: 1
kind: gadget
name: or
about: OR, a bare junction. Close South caps the signal that runs back.
grid: |
  ####o####
  #.......#
  #a#####b#
ports: {a: in, b: in, o: out}
orientations: [upright, mirrored]
contract:
  signals: [a -> o, b -> o]
