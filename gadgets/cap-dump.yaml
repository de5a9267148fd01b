celtic: 1
kind: gadget
name: cap-dump
about: Takes one spare cap, or nothing.
grid: |
  ┌┬┐
  │.│
  └─┘
orientations: [upright]
contract:
  hand: [cap, straight, corner, tee, cross]
  behaviours:
    - joins: []
      pieces: [{}]
    - joins: []
      knots: [9]
      pieces: [{cap: 1}]
