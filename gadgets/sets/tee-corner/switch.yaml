celtic: 1
kind: gadget
name: switch
about: Tees join the trunk T to A or to B. No corner or cap fits.
grid: |
  .##
  ─.╴
  ─.╴
  ╶.─
  ###
ports: {T: wire west 2 0, A: wire east 1 2, B: wire west 3 0}
orientations: [all]
contract:
  hands: {blue: [tee], red: [corner]}
  movers: [blue]
  behaviours:
    - joins: []
      pieces: [{}, {tee: 1}, {tee: 2}]
    - joins: [T.under - A.under, T.over - A.over]
      lengths: {1: 2, 1+2: 4}
      pieces: [{tee: 2}]
    - joins: [T.under - B.under, T.over - B.over]
      lengths: {1: 1, 2: 1, 1+2: 4}
      pieces: [{tee: 2}]
