celtic: 1
kind: gadget
name: strand-target
about: A puzzle's target, a cap that the compiler draws out into a tail.
grid: |
  .╷.
  .│.
  .i.
ports: {i: in}
orientations: [upright]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: [i.under - i.over]
      lengths: {1: 3}
      pieces: [{}]
