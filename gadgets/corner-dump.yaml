celtic: 1
kind: gadget
name: corner-dump
about: Takes one spare corner, or nothing.
grid: |
  ┌┬┐
  ├.│
  └─┘
orientations: [upright]
contract:
  hand: [cap, straight, corner, tee, cross]
  behaviours:
    - joins: []
      pieces: [{}]
    - joins: []
      knots: [4, 8]
      pieces: [{corner: 1}]
