celtic: 1
kind: board
board: |
  .┌─┬─┬─┐
  .│┌┴┬┴┐│
  .├┤.│.├┤
  .│└┼┴┬┘│
  .┴─┴─┴─┘
compiled:
  reduction: link
