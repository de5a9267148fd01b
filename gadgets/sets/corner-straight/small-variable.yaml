celtic: 1
kind: gadget
name: small-variable
about: VARIABLE. A corner claims it, and a straight below leaves a cell that only a tee would fit.
grid: |
  #o#
  #.╴
  #.#
  #╵#
ports: {o: out}
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue, red]
  behaviours:
    - joins: []
      pieces: [{}, {straight: 1}]
    - joins: [o.under - o.over]
      lengths: {1: 3}
      pieces: [{corner: 1}]
  first:
    blue:
      - leaves:
          - {joins: [o - o], through: {corner: 1}, sure: [blue, red]}
    red:
      - leaves: []
