# A cycle, and no player. The key starts the signal round left, back and right. Add
# `vertices: {key: off}` and the answer is no: the cycle's edges cannot pay for each other.
celtic: 1
kind: weighted-constraint-graph
edges:
  - goal -> both blue target
  - both -> left red
  - both -> right red
  - left -> gate blue
  - gate -> key blue
  - gate -> turn blue
  - turn -> right red
  - right -> back blue
  - back -> left red
