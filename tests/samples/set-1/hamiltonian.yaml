celtic: 1
kind: puzzle
length: 24
hand: {corner: 4}
use: all
board: |
  ┌─┐...┌─┐
  │.└┘│└┘.│
  │...│...│
  │.┌┐│┌┐.│
  └─┘...└─┘
compiled:
  reduction: "hamiltonian corner"
  source:
    kind: graph
    directed: true
    vertices: [a, b, c, d]
    edges: [[0, 1], [1, 2], [2, 0], [0, 3], [3, 2]]
  gadgets:
    - {gadget: corner-switch, name: a, row: 3, column: 2, height: 2, width: 5}
    - {gadget: corner-switch, name: c, row: 0, column: 2, height: 2, width: 5}
  wires:
    - {edge: 0, path: [[4, 6], [4, 8], [0, 8]]}
    - {edge: 1, path: [[0, 8], [0, 6]]}
    - {edge: 2, path: [[1, 4], [3, 4]]}
    - {edge: 3, path: [[4, 2], [4, 0], [0, 0]]}
    - {edge: 4, path: [[0, 0], [0, 2]]}
  netlist:
    for: hamiltonian
    vertices: 4
    gadgets:
      corner-switch: {grid: ["└┐", ".┘", ".─", ".┐", "┌┘"], ports: ["T wire east 2 1", "A wire north 4 0", "B wire south 0 0"]}
      north-east-vertex: {grid: ["└"], ports: ["A wire north 0 0", "B wire east 0 0"]}
      west-north-vertex: {grid: ["┘"], ports: ["A wire west 0 0", "B wire north 0 0"]}
    parts: |
      corner-switch 3 2 right 2<3 0>4 3>4
      west-north-vertex 0 8 upright 1>2 0<2
      corner-switch 0 2 left 2>-1 4<0 1<0
      north-east-vertex 0 0 upright 3<2 4>2
