# A directed prism with one Hamiltonian cycle: a b c f e d.
celtic: 1
kind: graph
edges:
  - a -> b -> c -> f -> e -> d -> a
  - c -> a
  - d -> f
  - b -> e
