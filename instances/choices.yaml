# Two choices must cover two ORs between them, so they must go different ways.
celtic: 1
kind: constraint-graph
vertices: {s: source, t: source, first: choice, second: choice, west: or, east: or, both: and, win: target}
edges:
  - s -> first -> west -> both
  - t -> second -> east -> both
  - first -> east
  - second -> west
  - both -> win
