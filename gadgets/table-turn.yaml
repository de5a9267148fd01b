celtic: 1
kind: gadget
name: table-turn
about: The far end of an unused variable's band.
grid: |
  ....│
  ....│
  ....│
  ────┘
ports: {W: wire west 0 0, N: wire north 3 4}
orientations: [upright, mirrored]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: [W.under - N.under, W.over - N.over]
      lengths: {1+2: 8}
      pieces: [{}]
