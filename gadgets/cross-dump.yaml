celtic: 1
kind: gadget
name: cross-dump
about: Takes one spare cross, or nothing.
grid: |
  ┌┬┐
  ├.┤
  └┴┘
orientations: [upright]
contract:
  hand: [cap, straight, corner, tee, cross]
  behaviours:
    - joins: []
      pieces: [{}]
    - joins: []
      knots: [7, 7]
      pieces: [{cross: 1}]
