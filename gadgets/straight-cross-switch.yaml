celtic: 1
kind: gadget
name: straight-cross-switch
about: A straight joins T to B, and a cross one lane of T to A. A tee cuts A's other lane.
grid: |
  ┌┐├.┌┐
  └┘..└┘
  T─.──B
  ......
  ..┌┐..
  ..└┘..
ports: {T: wire, A: wire north 5 2, B: wire}
orientations: [all]
contract:
  hand: [straight, cross]
  behaviours:
    - joins: []
      pieces: [{}, {cross: 1}, {straight: 1}]
    - joins: [T.under - B.under, T.over - B.over]
      lengths: {1+2: 6}
      pieces: [{straight: 1}]
    - joins: [T.over - A.under]
      lengths: {1: 5}
      pieces: [{straight: 1, cross: 1}]
