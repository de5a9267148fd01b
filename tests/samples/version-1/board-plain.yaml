celtic: 1
kind: board
board: |
  ┌┐
  └┘
