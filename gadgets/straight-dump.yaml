celtic: 1
kind: gadget
name: straight-dump
about: Takes one spare straight, or nothing.
grid: |
  ┌─┐
  ├.┤
  └─┘
orientations: [upright]
contract:
  hand: [cap, straight, corner, tee, cross]
  behaviours:
    - joins: []
      pieces: [{}]
    - joins: []
      knots: [6, 6]
      pieces: [{straight: 1}]
