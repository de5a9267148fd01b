celtic: 1
kind: gadget
name: tee-winning
about: WINNING. The walk passes two of Blue's tees.
grid: |
  ##╷#
  ╶..╴
  #i##
ports: {i: in}
contract:
  hands: {blue: [tee], red: [straight]}
  movers: [blue]
  behaviours:
    - joins: []
      pieces: [{}, {tee: 1}]
    - joins: [i.under - i.over]
      lengths: {1: 6}
      pieces: [{tee: 2}]
