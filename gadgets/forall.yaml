celtic: 1
kind: gadget
name: forall
about: FORALL. Red, moving first, picks the arm; Blue, moving first, closes the trunk on a cap.
grid: |
  .╷┌──
  .╵.╶┐
  ┌─..╵
  │╶.│.
  │╶╴└─
ports: {T: wire south 0 0, A: wire east 4 4, B: wire east 0 4}
orientations: [upright, mirrored]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue, red]
  behaviours:
    - joins: []
      pieces: [{}, {corner: 1}, {corner: 2}, {straight: 1}, {straight: 1, corner: 1}, {straight: 1, corner: 2}]
    - joins: [T.under - T.over]
      lengths: {1: 7}
      pieces: [{corner: 2}]
    - joins: [T.under - A.over, T.over - A.under]
      lengths: {1+2: 9}
      pieces: [{straight: 1, corner: 1}]
    - joins: [T.under - B.over, T.over - B.under]
      lengths: {1+2: 9}
      pieces: [{straight: 1, corner: 1}]
  first:
    blue:
      - leaves:
          - {joins: [T - T], through: {corner: 2}, sure: []}
      - leaves:
          - {joins: [T - T], through: {corner: 2}, sure: [blue]}
      - leaves:
          - {joins: [T = A], through: {straight: 1, corner: 1}, sure: [red]}
      - leaves:
          - {joins: [T = B], through: {straight: 1, corner: 1}, sure: []}
    red:
      - leaves:
          - {joins: [T = A], through: {straight: 1, corner: 1}, sure: [blue]}
      - leaves:
          - {joins: [T = B], through: {straight: 1, corner: 1}, sure: [blue]}
