celtic: 1
kind: gadget
name: dead-end
about: A wire ends open in a pocket that only a cap would fit.
grid: |
  ┌┐..
  └┘┌┐
  A.└┘
  ┌┐..
  └┘..
ports: {A: wire}
orientations: [all]
contract:
  hand: [straight, corner, tee, cross]
  behaviours:
    - joins: []
      pieces: [{}]
