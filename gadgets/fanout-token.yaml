celtic: 1
kind: gadget
name: fanout-token
about: One output of a wide FANOUT. Its cap closes the output or the branch of the row, not both.
grid: |
  ┌┘.
  └.╷
  ╶.│
  ┌.╵
  ┴──
ports: {o: out north 4 1, W: wire west 0 0, E: wire east 0 2}
orientations: [upright, mirrored]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue]
  behaviours:
    - joins: [o.under - o.over, W.under - E.over]
      lengths: {1: 6, 2: 3}
      pieces: [{corner: 2}]
    - joins: [W.under - E.over]
      lengths: {1: 3}
      pieces: [{}, {corner: 1}, {corner: 2}]
    - joins: [W.under - E.over, W.over - E.under]
      lengths: {2: 4, 1+2: 3}
      pieces: [{corner: 2}]
