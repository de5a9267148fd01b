celtic: 1
kind: gadget
name: table-knotted
about: KNOTTED, in place of WINNING. It ties the knot 7_4 in the walk.
grid: |
  │....
  ├┬┐..
  └┴┘..
ports: {T: wire north 2 0}
orientations: [upright]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: [T.under - T.over]
      lengths: {1: 7}
      pieces: [{}]
