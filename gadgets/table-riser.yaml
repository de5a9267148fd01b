celtic: 1
kind: gadget
name: table-riser
about: The wire from one band up to the next.
grid: |
  ....│
  ....│
  ....│
ports: {S: wire south 0 4, N: wire north 2 4}
orientations: [upright, mirrored]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: [S.under - N.over, S.over - N.under]
      lengths: {1+2: 3}
      pieces: [{}]
