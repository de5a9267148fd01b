celtic: 1
kind: gadget
name: strand-or
about: OR with players, a corner switch whose trunk is the output.
grid: |
  ..┌┐o┌┐..
  ..│...│..
  .┌┘╶─╴└┐.
ports: {a: in south 0 1, b: in south 0 7, o: out}
orientations: [upright, mirrored]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue]
  behaviours:
    - joins: []
      pieces: [{}, {corner: 1}, {corner: 2}]
    - joins: [a.under - o.under, a.over - o.over]
      lengths: {1+2: 8}
      pieces: [{corner: 2}]
    - joins: [b.under - o.under, b.over - o.over]
      lengths: {1+2: 8}
      pieces: [{corner: 2}]
