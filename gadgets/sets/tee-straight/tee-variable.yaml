celtic: 1
kind: gadget
name: tee-variable
about: VARIABLE. Tees claim it, and a straight spoils it.
grid: |
  #o#
  ╶.#
  ╶.╴
  ###
ports: {o: out}
contract:
  hands: {blue: [tee], red: [straight]}
  movers: [blue, red]
  behaviours:
    - joins: []
      pieces: [{}, {tee: 1}]
    - joins: []
      knots: [3]
      pieces: [{straight: 1}]
    - joins: [o.under - o.over]
      lengths: {1: 6}
      pieces: [{tee: 2}]
  first:
    blue:
      - leaves:
          - {joins: [o - o], through: {tee: 2}, sure: [blue]}
    red:
      - leaves: []
