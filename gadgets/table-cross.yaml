celtic: 1
kind: gadget
name: table-cross
about: CROSS. A clause's wire passes a literal's.
grid: |
  ..│...
  .┌┘...
  .├┬┐..
  ─┴┤└──
ports: {N: wire north 3 2, S: wire south 0 2, W: wire west 0 0, E: wire east 0 5}
orientations: [upright]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: [N.under - S.under, N.over - S.over, W.under - E.under, W.over - E.over]
      lengths: {1+2: 3, 1+2+3: 1, 1+2+4: 1, 3+4: 5, 1+3+4: 1, 2+3+4: 1}
      pieces: [{}]
