# An odd board with equal hands, on which Red does better than the draw that mirroring secures.
celtic: 1
kind: game
hands:
  blue: {straight: 1, corner: 2}
  red: {straight: 1, corner: 2}
board: |
  ...
  .│.
  ...
