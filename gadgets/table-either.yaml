celtic: 1
kind: gadget
name: table-either
about: The walk goes on north, and also takes one arm, which only Blue can pick.
grid: |
  │....
  │┌───
  │...╷
  ├─┘└┴
ports: {S: wire south 0 0, N: wire north 3 0, A: wire east 2 4, B: wire east 0 4}
orientations: [upright]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue]
  behaviours:
    - joins: [S.under - A.over, S.over - N.over, N.under - A.under]
      lengths: {1+3: 8, 2+3: 3, 1+2+3: 1}
      pieces: [{corner: 2}]
    - joins: [S.under - B.over, S.over - N.over, N.under - B.under]
      lengths: {3: 1, 1+3: 6, 2+3: 3, 1+2+3: 1}
      pieces: [{corner: 2}]
    - joins: [S.over - N.over]
      lengths: {1: 4}
      pieces: [{}, {corner: 1}, {corner: 2}]
