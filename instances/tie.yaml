# Two corners and two tees close many knots here. Is one of them really knotted?
celtic: 1
kind: puzzle
knot: non-trivial
hand: {corner: 2, tee: 2}
use: any
board: |
  ┌─┐.
  ....
  └...
