celtic: 1
kind: weighted-constraint-graph
edges:
  - goal -> v blue target
  - v -> x red
  - v -> y 1
  - x -> y blue
  - y -> x blue
  - z -> x red white
inflow: {v: 2}
