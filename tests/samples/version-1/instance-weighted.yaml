# Figure 13 in Hearn and Demaine's form. Each edge points as it does before it is reversed,
# against the signal. The vertices a to d are wires, where an edge changes colour.
celtic: 1
kind: weighted-constraint-graph
vertices: {left: start, middle: start, right: start, output: target}
edges:
  - west -> left blue
  - split -> middle blue
  - a -> split red
  - b -> split red
  - west -> a blue
  - east -> b blue
  - east -> right blue
  - c -> west blue
  - d -> east blue
  - both -> c red
  - both -> d red
  - output -> both blue
