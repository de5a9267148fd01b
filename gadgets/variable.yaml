celtic: 1
kind: gadget
name: variable
about: VARIABLE. A corner in either cell claims it; Red's straight leads the wire into a pocket.
grid: |
  #o##
  #..#
  #.╵#
  ####
ports: {o: out}
orientations: [upright]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue, red]
  behaviours:
    - joins: []
      pieces: [{}, {corner: 1}, {straight: 1}]
    - joins: [o.under - o.over]
      lengths: {1: 4}
      pieces: [{corner: 2}]
  first:
    blue:
      - leaves:
          - {joins: [o - o], through: {corner: 2}, sure: [blue]}
    red:
      - leaves: []
