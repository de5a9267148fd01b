celtic: 1
kind: gadget
name: tee-variable
about: VARIABLE. Tees claim it, and a cap spoils it.
grid: |
  #o╷##
  #...╴
  #╵#╵#
ports: {o: out}
contract:
  hands: {blue: [tee], red: [cap]}
  movers: [blue, red]
  behaviours:
    - joins: []
      pieces: [{}, {tee: 1}, {tee: 2}]
    - joins: []
      knots: [2]
      pieces: [{cap: 1}]
    - joins: [o.under - o.over]
      lengths: {1: 8}
      pieces: [{tee: 3}]
  first:
    blue:
      - leaves:
          - {joins: [o - o], through: {tee: 3}, sure: [blue]}
    red:
      - leaves: []
