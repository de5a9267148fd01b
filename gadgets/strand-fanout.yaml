celtic: 1
kind: gadget
name: strand-fanout
about: FANOUT with players. The audit a closes through the input, or if neither output has spent its token.
grid: |
  .o...┌┐a┌┐...p.
  .│...│...│...│.
  .│...└┐╶╴│...│.
  .│....├┬─┤...│.
  .│...┌┴┤.│...│.
  .│╶─╴│.│.│╶─╴│.
  .│...│.│.│...│.
  .└┘╵└┘.i.└┘╵└┘.
ports: {i: in, o: out, a: out, p: out}
orientations: [upright, mirrored]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue]
  behaviours:
    - joins: []
      pieces: [{}, {corner: 1}, {corner: 2}, {corner: 3}, {corner: 4}, {corner: 5}, {corner: 6}]
    - joins: [i.under - a.under, i.over - a.over]
      lengths: {1: 1, 2: 1, 1+2: 13}
      pieces: [{corner: 2}, {corner: 3}, {corner: 4}, {corner: 5}, {corner: 6}]
    - joins: [i.under - a.under, i.over - a.over, o.under - o.over]
      lengths: {1: 1, 2: 1, 1+2: 13, 3: 12}
      pieces: [{corner: 4}, {corner: 5}, {corner: 6}]
    - joins: [i.under - a.under, i.over - a.over, o.under - o.over, p.under - p.over]
      lengths: {1: 1, 2: 1, 1+2: 13, 3: 12, 4: 12}
      pieces: [{corner: 6}]
    - joins: [i.under - a.under, i.over - a.over, p.under - p.over]
      lengths: {1: 1, 2: 1, 1+2: 13, 3: 12}
      pieces: [{corner: 4}, {corner: 5}, {corner: 6}]
    - joins: [o.under - o.over]
      lengths: {1: 12}
      pieces: [{corner: 2}, {corner: 3}, {corner: 4}, {corner: 5}, {corner: 6}]
    - joins: [o.under - o.over, p.under - p.over]
      lengths: {1: 12, 2: 12}
      pieces: [{corner: 4}, {corner: 5}, {corner: 6}]
    - joins: [a.under - a.over]
      lengths: {1: 29}
      pieces: [{corner: 6}]
    - joins: [p.under - p.over]
      lengths: {1: 12}
      pieces: [{corner: 2}, {corner: 3}, {corner: 4}, {corner: 5}, {corner: 6}]
