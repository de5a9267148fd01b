celtic: 1
kind: gadget
name: fanout-audit
about: The head of a wide FANOUT. The audit a closes through the input, or through the row of tokens.
grid: |
  ┌┘.
  │.┐
  └.│
  ┌.│
  └┐└
ports: {i: in south 0 1, a: out north 4 1, E: wire east 0 2}
orientations: [upright, mirrored]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue]
  behaviours:
    - joins: []
      pieces: [{}, {corner: 1}, {corner: 2}]
    - joins: [i.under - a.over, i.over - a.under]
      lengths: {1+2: 9}
      pieces: [{corner: 2}]
    - joins: [a.under - E.under, a.over - E.over]
      lengths: {1+2: 10}
      pieces: [{corner: 2}]
