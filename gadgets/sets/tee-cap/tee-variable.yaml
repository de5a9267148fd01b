celtic: 1
kind: gadget
name: tee-variable
about: VARIABLE. Tees claim it, and a cap spoils it.
grid: |
  ┌┤#
  └.╷
  #.┘
  .##
ports: {o: out north 3 1}
contract:
  hands: {blue: [tee], red: [cap]}
  movers: [blue, red]
  behaviours:
    - joins: []
      pieces: [{}]
    - joins: []
      knots: [3]
      pieces: [{cap: 1}]
    - joins: [o.under - o.over]
      lengths: {1: 4}
      pieces: [{tee: 1}]
  first:
    blue:
      - leaves:
          - {joins: [o - o], through: {tee: 1}, sure: [blue, red]}
    red:
      - leaves: []
