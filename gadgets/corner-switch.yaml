celtic: 1
kind: gadget
name: corner-switch
about: Corners join the trunk T to A or to B. The wires are their own walls.
grid: |
  └┐
  .┘
  .T
  .┐
  ┌┘
ports: {T: wire, A: wire north 4 0, B: wire south 0 0}
orientations: [all]
contract:
  hand: [corner]
  behaviours:
    - joins: []
      pieces: [{}, {corner: 1}, {corner: 2}]
    - joins: [T.under - A.under, T.over - A.over]
      lengths: {1+2: 6}
      pieces: [{corner: 2}]
    - joins: [T.under - B.under, T.over - B.over]
      lengths: {1+2: 6}
      pieces: [{corner: 2}]
