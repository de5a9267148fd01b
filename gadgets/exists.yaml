celtic: 1
kind: gadget
name: exists
about: EXISTS. Blue, moving first, joins the trunk to one arm; Red, moving first, kills it.
grid: |
  .┌───
  .└.╶┐
  ┌─..│
  │┌.╶┘
  │└───
ports: {T: wire south 0 0, A: wire east 4 4, B: wire east 0 4}
orientations: [upright, mirrored]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue, red]
  behaviours:
    - joins: []
      pieces: [{}, {corner: 1}, {corner: 2}, {straight: 1}]
    - joins: [T.under - A.over, T.over - A.under]
      lengths: {1+2: 11}
      pieces: [{corner: 2}]
    - joins: [T.under - B.over, T.over - B.under]
      lengths: {1+2: 11}
      pieces: [{corner: 2}]
  first:
    blue:
      - leaves:
          - {joins: [T = A], through: {corner: 2}, sure: [blue]}
      - leaves:
          - {joins: [T = B], through: {corner: 2}, sure: [blue]}
    red:
      - leaves: []
