celtic: 1
kind: gadget
name: cross-variable
about: VARIABLE. A corner claims it, and a cross in the same cell spoils it.
grid: |
  .o#
  ╶..
  #.#
ports: {o: out}
contract:
  hands: {blue: [corner], red: [cross]}
  movers: [blue, red]
  behaviours:
    - joins: []
      pieces: [{}, {cross: 1}]
    - joins: [o.under - o.over]
      lengths: {1: 3}
      pieces: [{corner: 1}]
  first:
    blue:
      - leaves:
          - {joins: [o - o], through: {corner: 1}, sure: [blue, red]}
    red:
      - leaves: []
