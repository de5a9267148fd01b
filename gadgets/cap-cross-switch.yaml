celtic: 1
kind: gadget
name: cap-cross-switch
about: The crosses on one tail of the trunk need the cells that those on the other would.
grid: |
  .┌┐.
  .└┘.
  ....
  ┌..┐
  ┤..└
  └..┐
  ...│
  .┌─┘
ports: {T: wire west 3 0, A: wire east 3 3, B: wire south 0 1}
orientations: [all]
contract:
  hand: [cap, cross]
  behaviours:
    - joins: []
      pieces: [{}, {cross: 1}, {cross: 2}, {cross: 3}, {cross: 4}, {cap: 1}, {cap: 1, cross: 1}, {cap: 1, cross: 2}, {cap: 1, cross: 3}, {cap: 1, cross: 4}, {cap: 2, cross: 1}, {cap: 2, cross: 2}, {cap: 2, cross: 3}, {cap: 2, cross: 4}, {cap: 3, cross: 1}, {cap: 3, cross: 2}, {cap: 3, cross: 3}, {cap: 3, cross: 4}, {cap: 4, cross: 2}, {cap: 4, cross: 3}, {cap: 4, cross: 4}]
    - joins: [T.under - T.over]
      lengths: {1: 5}
      pieces: [{cap: 2}]
    - joins: [T.under - T.over, A.under - A.over]
      lengths: {1: 5, 2: 3}
      pieces: [{cap: 3}]
    - joins: [T.under - T.over, A.under - A.over, B.under - B.over]
      lengths: {1: 5, 2: 3, 3: 6}
      pieces: [{cap: 4}]
    - joins: [T.under - T.over, B.under - B.over]
      lengths: {1: 5, 2: 6}
      pieces: [{cap: 3}]
    - joins: [T.under - A.under]
      lengths: {1: 10}
      pieces: [{cap: 3, cross: 2}, {cap: 4, cross: 2}]
    - joins: [T.under - A.under, T.over - A.over]
      lengths: {1: 4, 2: 2, 1+2: 6}
      pieces: [{cap: 5, cross: 2}]
    - joins: [T.under - A.under, T.over - A.over, B.under - B.over]
      lengths: {1: 4, 2: 2, 1+2: 6, 3: 6}
      pieces: [{cap: 6, cross: 2}]
    - joins: [T.under - A.under, B.under - B.over]
      lengths: {1: 10, 2: 6}
      pieces: [{cap: 4, cross: 2}, {cap: 5, cross: 2}]
    - joins: [T.under - B.over]
      lengths: {1: 11}
      pieces: [{cap: 2, cross: 2}, {cap: 2, cross: 3}, {cap: 3, cross: 2}, {cap: 3, cross: 3}, {cap: 4, cross: 2}, {cap: 4, cross: 3}]
    - joins: [T.under - B.over, T.over - B.under]
      lengths: {1: 2, 2: 4, 1+2: 9}
      pieces: [{cap: 5, cross: 2}]
    - joins: [T.under - B.over, T.over - B.under, A.under - A.over]
      lengths: {1: 2, 2: 4, 1+2: 9, 3: 3}
      pieces: [{cap: 6, cross: 2}]
    - joins: [T.under - B.over, A.under - A.over]
      lengths: {1: 11, 2: 3}
      pieces: [{cap: 3, cross: 2}, {cap: 4, cross: 2}, {cap: 5, cross: 2}]
    - joins: [T.over - A.over]
      lengths: {1: 8}
      pieces: [{cap: 2, cross: 2}, {cap: 2, cross: 3}, {cap: 3, cross: 2}, {cap: 3, cross: 3}, {cap: 4, cross: 2}, {cap: 4, cross: 3}]
    - joins: [T.over - A.over, B.under - B.over]
      lengths: {1: 8, 2: 6}
      pieces: [{cap: 3, cross: 2}, {cap: 4, cross: 2}, {cap: 5, cross: 2}]
    - joins: [T.over - B.under]
      lengths: {1: 13}
      pieces: [{cap: 3, cross: 2}, {cap: 4, cross: 2}]
    - joins: [T.over - B.under, A.under - A.over]
      lengths: {1: 13, 2: 3}
      pieces: [{cap: 4, cross: 2}, {cap: 5, cross: 2}]
    - joins: [A.under - A.over]
      lengths: {1: 3}
      pieces: [{cap: 1}, {cap: 1, cross: 1}, {cap: 1, cross: 2}, {cap: 2}, {cap: 2, cross: 1}, {cap: 2, cross: 2}, {cap: 3, cross: 1}, {cap: 3, cross: 2}, {cap: 4, cross: 1}, {cap: 4, cross: 2}]
    - joins: [A.under - A.over, B.under - B.over]
      lengths: {1: 3, 2: 6}
      pieces: [{cap: 2}, {cap: 3}]
    - joins: [B.under - B.over]
      lengths: {1: 6}
      pieces: [{cap: 1}, {cap: 1, cross: 1}, {cap: 1, cross: 2}, {cap: 2}, {cap: 2, cross: 1}, {cap: 2, cross: 2}, {cap: 3, cross: 1}, {cap: 3, cross: 2}, {cap: 4, cross: 1}, {cap: 4, cross: 2}]
