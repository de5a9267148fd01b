celtic: 1
kind: gadget
name: table-variable
about: VARIABLE, over the wire of its tokens. Blue's corner claims it, and Red's straight kills it.
grid: |
  .╶╴.
  ─..╷
  ╶.╶┘
  ────
ports: {V: wire west 2 0, W: wire west 0 0, E: wire east 0 3}
orientations: [upright]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue, red]
  behaviours:
    - joins: [V.under - V.over, W.under - E.under, W.over - E.over]
      lengths: {1: 4, 2+3: 4}
      pieces: [{corner: 2}]
    - joins: [W.under - E.under, W.over - E.over]
      lengths: {1+2: 4}
      pieces: [{}, {corner: 1}, {straight: 1}]
  first:
    blue:
      - leaves:
          - {joins: [V - V, W = E], through: {corner: 2}, sure: [blue]}
          - {joins: [W = E], through: {}, sure: [blue]}
    red:
      - leaves:
          - {joins: [W = E], through: {}, sure: [blue, red]}
