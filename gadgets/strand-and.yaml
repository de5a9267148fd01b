celtic: 1
kind: gadget
name: strand-and
about: AND with players, a tee. The walk closes only if both inputs do.
grid: |
  .o....
  .├──┐.
  .a..b.
ports: {a: in, b: in, o: out}
orientations: [upright, mirrored]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: [a.under - o.over, a.over - b.over, b.under - o.under]
      lengths: {1+2: 1, 1+3: 1, 2+3: 4, 1+2+3: 1}
      pieces: [{}]
