celtic: 1
kind: game
hands:
  blue: {cap: 1}
  red: {cap: 2, tee: 1}
  white: {}
turn: red
window: [3, 4]
board: |
  ....
  ╶┼..
  ....
owners: |
  ....
  b...
  ....
moves:
  - {row: 1, column: 0, piece: ╶, owner: blue}
