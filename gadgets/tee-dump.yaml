celtic: 1
kind: gadget
name: tee-dump
about: Takes one spare tee, or nothing.
grid: |
  ┌┬┐
  ├.┤
  └─┘
orientations: [upright]
contract:
  hand: [cap, straight, corner, tee, cross]
  behaviours:
    - joins: []
      pieces: [{}]
    - joins: []
      knots: [9]
      pieces: [{tee: 1}]
