# A game. White needs x, and one of y and z, so White must claim x first.
celtic: 1
kind: weighted-constraint-graph
edges:
  - goal -> both blue target
  - both -> x red
  - both -> turn red
  - turn -> either blue
  - either -> y blue
  - either -> z blue
  - bx -> x blue black
  - by -> y blue black
  - bz -> z blue black
