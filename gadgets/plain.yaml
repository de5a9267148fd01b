celtic: 1
kind: gadget
name: plain
about: PLAIN. Only Blue can move, and joins the trunk to one arm.
grid: |
  .┌───
  .└.╶┐
  ┌─.╶┤
  │┌.╶┘
  │└───
ports: {T: wire south 0 0, A: wire east 4 4, B: wire east 0 4}
orientations: [upright, mirrored, inverted, mirrored-inverted]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue]
  behaviours:
    - joins: []
      pieces: [{}, {corner: 1}, {corner: 2}]
    - joins: [T.under - A.over, T.over - A.under]
      lengths: {1+2: 11}
      pieces: [{corner: 2}]
    - joins: [T.under - B.over, T.over - B.under]
      lengths: {1+2: 11}
      pieces: [{corner: 2}]
