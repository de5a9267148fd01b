# Hamilton's icosian game: an outer pentagon, a middle ring of ten, and an inner pentagon.
celtic: 1
kind: graph
edges:
  - a0 -- a1 -- a2 -- a3 -- a4 -- a0
  - b0 -- b1 -- b2 -- b3 -- b4 -- b5 -- b6 -- b7 -- b8 -- b9 -- b0
  - c0 -- c1 -- c2 -- c3 -- c4 -- c0
  - a0 -- b0
  - a1 -- b2
  - a2 -- b4
  - a3 -- b6
  - a4 -- b8
  - c0 -- b1
  - c1 -- b3
  - c2 -- b5
  - c3 -- b7
  - c4 -- b9
