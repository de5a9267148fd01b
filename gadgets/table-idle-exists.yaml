celtic: 1
kind: gadget
name: table-idle-exists
about: EXISTS for an unused variable, with one arm.
grid: |
  ..╶╴.
  ┌─..╷
  │┌.╶┘
  │└───
ports: {T: wire south 0 0, A: wire east 0 4}
orientations: [upright, mirrored]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue, red]
  behaviours:
    - joins: []
      pieces: [{}, {corner: 1}, {straight: 1}]
    - joins: [T.under - A.over, T.over - A.under]
      lengths: {1+2: 11}
      pieces: [{corner: 2}]
  first:
    blue:
      - leaves:
          - {joins: [T = A], through: {corner: 2}, sure: [blue]}
    red:
      - leaves: []
