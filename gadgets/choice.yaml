celtic: 1
kind: gadget
name: choice
about: CHOICE, a corner switch whose trunk is the input.
grid: |
  .└┐╶─╴┌┘.
  ..│...│..
  ..└┘i└┘..
ports: {i: in, o: out north 2 1, p: out north 2 7}
orientations: [upright, mirrored]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue]
  behaviours:
    - joins: []
      pieces: [{}, {corner: 1}, {corner: 2}]
    - joins: [i.under - o.under, i.over - o.over]
      lengths: {1+2: 8}
      pieces: [{corner: 2}]
    - joins: [i.under - p.under, i.over - p.over]
      lengths: {1+2: 8}
      pieces: [{corner: 2}]
