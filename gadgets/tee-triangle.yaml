celtic: 1
kind: gadget
name: tee-triangle
about: Three tee switches, which join any one pair of ports.
grid: |
  ╶╴A╶╴..
  ┌...─┐╷
  │╵╵╵╶.╵
  │...╶.C
  │╷╷╷╶.╷
  └...─┘╵
  ╶╴B╶╴..
ports: {A: wire, B: wire, C: wire}
orientations: [all]
contract:
  hand: [tee]
  behaviours:
    - joins: []
      pieces: [{}, {tee: 1}, {tee: 2}, {tee: 3}, {tee: 4}, {tee: 5}, {tee: 6}]
    - joins: [A.under - B.over, A.over - B.under]
      lengths: {1: 2, 2: 2, 1+2: 11}
      pieces: [{tee: 4}, {tee: 5}, {tee: 6}]
    - joins: [A.under - C.under, A.over - C.over]
      lengths: {1: 2, 2: 2, 1+2: 8}
      pieces: [{tee: 4}, {tee: 5}, {tee: 6}]
    - joins: [B.under - C.under, B.over - C.over]
      lengths: {1: 2, 2: 2, 1+2: 8}
      pieces: [{tee: 4}, {tee: 5}, {tee: 6}]
