# A puzzle to solve by hand: two corners and a tee close a knot of ten pieces.
celtic: 1
kind: puzzle
length: 10
hand: {corner: 2, tee: 1}
board: |
  .─..
  ╵.│.
  ╶─.┐
  ...╵
