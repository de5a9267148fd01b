celtic: 1
kind: gadget
name: cross-variable
about: VARIABLE. A corner in the cell that the wire faces claims it, and a cross there spoils it.
grid: |
  ##o##
  #...#
  ##.╵#
  #####
ports: {o: out}
contract:
  hands: {blue: [corner], red: [cross]}
  movers: [blue, red]
  behaviours:
    - joins: []
      pieces: [{}, {cross: 1}, {corner: 1}, {corner: 1, cross: 1}]
    - joins: [o.under - o.over]
      lengths: {1: 4}
      pieces: [{corner: 2}]
  first:
    blue:
      - leaves: []
      - leaves:
          - {joins: [o - o], through: {corner: 2}, sure: []}
      - leaves:
          - {joins: [o - o], through: {corner: 2}, sure: [blue]}
    red:
      - leaves: []
