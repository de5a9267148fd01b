# Strongly connected, but b and c each need the edge from d back to a, so there is no Hamiltonian cycle.
celtic: 1
kind: graph
edges:
  - a -> b -> d -> a
  - a -> c -> d
