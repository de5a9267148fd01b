celtic: 1
kind: gadget
name: fanout-last-token
about: The last output of a wide FANOUT, where the row ends.
grid: |
  ┌┘.
  └.╷
  ╶.│
  ┌.╵
  ┴─╴
ports: {o: out north 4 1, W: wire west 0 0}
orientations: [upright, mirrored]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue]
  behaviours:
    - joins: []
      pieces: [{}, {corner: 1}, {corner: 2}]
    - joins: [o.under - o.over]
      lengths: {1: 6}
      pieces: [{corner: 2}]
    - joins: [W.under - W.over]
      lengths: {1: 7}
      pieces: [{corner: 2}]
