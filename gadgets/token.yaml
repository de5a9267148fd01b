celtic: 1
kind: gadget
name: token
about: TOKEN. One cap closes the wire from the north, or the branch of the wire across, not both.
grid: |
  ┌╴│╷╶┐
  ╵....╵
  .├┬┐│.
  ─┴┤└┴─
ports: {N: wire north 3 2, S: wire south 0 2, W: wire west 0 0, E: wire east 0 5}
orientations: [upright]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue]
  behaviours:
    - joins: [N.under - N.over, W.under - E.under]
      lengths: {1: 4, 2: 8}
      pieces: [{corner: 2}]
    - joins: [N.under - S.under, N.over - S.over, W.under - E.under]
      lengths: {1+2: 4, 3: 5, 1+3: 1, 2+3: 1, 1+2+3: 1}
      pieces: [{corner: 2}, {corner: 3}]
    - joins: [N.under - S.under, N.over - S.over, W.under - E.under, W.over - E.over]
      lengths: {1+2: 3, 1+2+3: 1, 4: 4, 1+2+4: 1, 3+4: 5, 1+3+4: 1, 2+3+4: 1}
      pieces: [{corner: 4}]
    - joins: [W.under - E.under]
      lengths: {1: 8}
      pieces: [{}, {corner: 1}, {corner: 2}]
    - joins: [W.under - E.under, W.over - E.over]
      lengths: {1: 1, 2: 5, 1+2: 7}
      pieces: [{corner: 2}, {corner: 3}]
