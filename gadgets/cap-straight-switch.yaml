celtic: 1
kind: gadget
name: cap-straight-switch
about: Two tails of the trunk compete for one cell; a cap ends the other.
grid: |
  ..A..
  .....
  ┬...B
  │....
  └─┘..
ports: {T: wire west 2 0, A: wire, B: wire}
orientations: [all]
contract:
  hand: [cap, straight]
  behaviours:
    - joins: []
      pieces: [{}, {straight: 1}, {straight: 2}, {straight: 3}, {straight: 4}, {cap: 1}, {cap: 1, straight: 1}, {cap: 1, straight: 2}, {cap: 1, straight: 3}]
    - joins: [T.under - T.over]
      lengths: {1: 7}
      pieces: [{cap: 2}, {cap: 2, straight: 1}, {cap: 2, straight: 2}]
    - joins: [T.under - T.over]
      lengths: {1: 8}
      pieces: [{cap: 2, straight: 1}]
    - joins: [T.under - T.over, A.under - A.over]
      lengths: {1: 7, 2: 2}
      pieces: [{cap: 3}, {cap: 3, straight: 1}]
    - joins: [T.under - T.over, A.under - A.over]
      lengths: {1: 7, 2: 3}
      pieces: [{cap: 3, straight: 1}]
    - joins: [T.under - T.over, A.under - A.over]
      lengths: {1: 8, 2: 2}
      pieces: [{cap: 3, straight: 1}]
    - joins: [T.under - T.over, A.under - A.over, B.under - B.over]
      lengths: {1: 7, 2: 2, 3: 2}
      pieces: [{cap: 4}]
    - joins: [T.under - T.over, A.under - A.over, B.under - B.over]
      lengths: {1: 7, 2: 2, 3: 3}
      pieces: [{cap: 4, straight: 1}]
    - joins: [T.under - T.over, A.under - A.over, B.under - B.over]
      lengths: {1: 7, 2: 3, 3: 2}
      pieces: [{cap: 4, straight: 1}]
    - joins: [T.under - T.over, A.under - A.over, B.under - B.over]
      lengths: {1: 8, 2: 2, 3: 2}
      pieces: [{cap: 4, straight: 1}]
    - joins: [T.under - T.over, B.under - B.over]
      lengths: {1: 7, 2: 2}
      pieces: [{cap: 3}, {cap: 3, straight: 1}]
    - joins: [T.under - T.over, B.under - B.over]
      lengths: {1: 7, 2: 3}
      pieces: [{cap: 3, straight: 1}]
    - joins: [T.under - T.over, B.under - B.over]
      lengths: {1: 8, 2: 2}
      pieces: [{cap: 3, straight: 1}]
    - joins: [T.under - A.over]
      lengths: {1: 9}
      pieces: [{straight: 3}]
    - joins: [T.under - A.over, T.over - A.under]
      lengths: {2: 1, 1+2: 9}
      pieces: [{cap: 1, straight: 3}]
    - joins: [T.under - A.over, T.over - A.under, B.under - B.over]
      lengths: {2: 1, 1+2: 9, 3: 2}
      pieces: [{cap: 2, straight: 3}]
    - joins: [T.under - A.over, B.under - B.over]
      lengths: {1: 9, 2: 2}
      pieces: [{cap: 1, straight: 3}]
    - joins: [T.under - B.over, T.over - B.under]
      lengths: {1: 5, 1+2: 5}
      pieces: [{cap: 1, straight: 3}]
    - joins: [T.under - B.over, T.over - B.under, A.under - A.over]
      lengths: {1: 5, 1+2: 5, 3: 2}
      pieces: [{cap: 2, straight: 3}]
    - joins: [T.over - B.under]
      lengths: {1: 5}
      pieces: [{straight: 3}]
    - joins: [T.over - B.under, A.under - A.over]
      lengths: {1: 5, 2: 2}
      pieces: [{cap: 1, straight: 3}]
    - joins: [A.under - A.over]
      lengths: {1: 2}
      pieces: [{cap: 1}, {cap: 1, straight: 1}, {cap: 1, straight: 2}, {cap: 1, straight: 3}, {cap: 2}, {cap: 2, straight: 1}, {cap: 2, straight: 2}]
    - joins: [A.under - A.over]
      lengths: {1: 3}
      pieces: [{cap: 1, straight: 1}, {cap: 2, straight: 1}]
    - joins: [A.under - A.over, B.under - B.over]
      lengths: {1: 2, 2: 2}
      pieces: [{cap: 2}, {cap: 2, straight: 1}, {cap: 2, straight: 2}, {cap: 3}, {cap: 3, straight: 1}]
    - joins: [A.under - A.over, B.under - B.over]
      lengths: {1: 2, 2: 3}
      pieces: [{cap: 2, straight: 1}, {cap: 3, straight: 1}]
    - joins: [A.under - A.over, B.under - B.over]
      lengths: {1: 3, 2: 2}
      pieces: [{cap: 2, straight: 1}, {cap: 3, straight: 1}]
    - joins: [B.under - B.over]
      lengths: {1: 2}
      pieces: [{cap: 1}, {cap: 1, straight: 1}, {cap: 1, straight: 2}, {cap: 1, straight: 3}, {cap: 2}, {cap: 2, straight: 1}, {cap: 2, straight: 2}]
    - joins: [B.under - B.over]
      lengths: {1: 3}
      pieces: [{cap: 1, straight: 1}, {cap: 2, straight: 1}]
