celtic: 1
kind: gadget
name: terminal
about: A wire ends in a pocket, for a cap to close.
grid: |
  ┌┐..
  └┘┌┐
  A.└┘
  ┌┐..
  └┘..
ports: {A: wire}
orientations: [all]
contract:
  hand: [cap, straight, corner, tee, cross]
  behaviours:
    - joins: []
      pieces: [{}]
    - joins: [A.under - A.over]
      lengths: {1: 2}
      pieces: [{cap: 1}]
