# A VARIABLE that takes exactly two corners, in either order, for `celtic gadget search`.
celtic: 1
kind: gadget
name: two-corner-variable
ports: {o: out}
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue, red]
  behaviours:
    - joins: []
      pieces: [{}, {corner: 1}, {straight: 1}]
    - joins: [o - o]
      pieces: [{corner: 2}]
  first:
    blue:
      - leaves:
          - {joins: [o - o], through: {corner: 2}, sure: [blue]}
    red:
      - leaves: []
