celtic: 1
kind: graph
directed: true
vertices: [a, b, c]
edges:
  - a -> b
  - b -> c
  - c -> a
# places: {"a": [0.00, 0.00], "b": [2.00, 0.00], "c": [0.50, -1.50]}
