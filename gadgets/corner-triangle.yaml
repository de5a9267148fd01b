celtic: 1
kind: gadget
name: corner-triangle
about: Three corner switches, which join any one pair of ports.
grid: |
  ┌┐A.┌┐
  │...└┘
  │..└..
  │....C
  │..┌..
  │...┌┐
  └┘B.└┘
ports: {A: wire, B: wire, C: wire}
orientations: [all]
contract:
  hand: [corner]
  behaviours:
    - joins: []
      pieces: [{}, {corner: 1}, {corner: 2}, {corner: 3}, {corner: 4}, {corner: 5}, {corner: 6}]
    - joins: [A.under - B.over, A.over - B.under]
      lengths: {1+2: 15}
      pieces: [{corner: 4}, {corner: 5}, {corner: 6}]
    - joins: [A.under - C.over, A.over - C.under]
      lengths: {1+2: 7}
      pieces: [{corner: 4}, {corner: 5}, {corner: 6}]
    - joins: [B.under - C.over, B.over - C.under]
      lengths: {1+2: 7}
      pieces: [{corner: 4}, {corner: 5}, {corner: 6}]
