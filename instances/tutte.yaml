# Tutte's graph (1946): planar, cubic and 3-connected, with no Hamiltonian cycle.
# A cycle must use the edge from each of the three fragments to the hub, which has room for two.
celtic: 1
kind: graph
edges:
  - a1 -- a2 -- a3 -- a4 -- a5 -- a6 -- a7 -- a8 -- a9 -- a1
  - a10 -- a11 -- a12 -- a13 -- a14 -- a15 -- a11
  - a2 -- a10 -- a9
  - a3 -- a12
  - a5 -- a13
  - a7 -- a14
  - a8 -- a15
  - hub -- a1
  - a4 -- b6
  - b1 -- b2 -- b3 -- b4 -- b5 -- b6 -- b7 -- b8 -- b9 -- b1
  - b10 -- b11 -- b12 -- b13 -- b14 -- b15 -- b11
  - b2 -- b10 -- b9
  - b3 -- b12
  - b5 -- b13
  - b7 -- b14
  - b8 -- b15
  - hub -- b1
  - b4 -- c6
  - c1 -- c2 -- c3 -- c4 -- c5 -- c6 -- c7 -- c8 -- c9 -- c1
  - c10 -- c11 -- c12 -- c13 -- c14 -- c15 -- c11
  - c2 -- c10 -- c9
  - c3 -- c12
  - c5 -- c13
  - c7 -- c14
  - c8 -- c15
  - hub -- c1
  - c4 -- a6
