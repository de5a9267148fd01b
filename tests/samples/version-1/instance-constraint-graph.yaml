# The paper's Figure 13: a FANOUT into two ORs into an AND.
# Only the middle start reaches the target.
celtic: 1
kind: constraint-graph
vertices:
  left: start
  middle: start
  right: start
  split: fanout
  west: or
  east: or
  both: and
  output: target
edges:
  - left -> west
  - middle -> split
  - split -> west
  - split -> east
  - right -> east
  - west -> both
  - east -> both
  - both -> output
