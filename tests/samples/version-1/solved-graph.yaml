celtic: 1
kind: puzzle
length: 72
hand: {}
use: all
board: |
  ..┌───┐.┌┐┌───┐
  ..│...└┘│└┘...│
  ..│.....│.....│
  ..│.....│.....│
  ..└┐...┌┘.....│
  ...┘...└┐.....│
  ..┌─────┘.....│
  ..└┐...┌......│
  ..┌┘...└┐.....│
  ..│.....│.....│
  ..└┐...┌┘.....│
  ..┌┘...└......│
  ..└─────┐.....│
  ...┐...┌┘.....│
  ..┌┘...└┐.....│
  ┌─┘.....│.....│
  └──┐....│.....│
  .┌─┘..┌┐│┌┐...│
  .└┐┌┐┌┘.└┘└───┘
  ..└┘└┘.........
  ...............
owners: |
  ........bb.....
  ...............
  ...............
  ...............
  ...............
  ........b......
  ..b.....b......
  ..b............
  ...............
  ...............
  ...............
  ..b............
  ..b.....b......
  ........b......
  ...............
  ...............
  ...............
  ...............
  ........bb.....
  ...............
  ...............
moves:
  - {row: 2, column: 8, piece: └, owner: blue}
  - {row: 2, column: 9, piece: ┘, owner: blue}
  - {row: 7, column: 8, piece: ┘, owner: blue}
  - {row: 8, column: 8, piece: ┐, owner: blue}
  - {row: 8, column: 2, piece: └, owner: blue}
  - {row: 9, column: 2, piece: ┌, owner: blue}
  - {row: 13, column: 2, piece: └, owner: blue}
  - {row: 14, column: 2, piece: ┌, owner: blue}
  - {row: 14, column: 8, piece: ┘, owner: blue}
  - {row: 15, column: 8, piece: ┐, owner: blue}
  - {row: 20, column: 8, piece: ┌, owner: blue}
  - {row: 20, column: 9, piece: ┐, owner: blue}
compiled:
  reduction: "hamiltonian corner"
  source:
    kind: graph
    directed: true
    vertices: [a, b, c, f, e, d]
    edges: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 0], [2, 0], [5, 3], [1, 4]]
  gadgets:
    - {gadget: corner-switch, name: a, row: 12, column: 2, height: 5, width: 2}
    - {gadget: corner-switch, name: b, row: 12, column: 7, height: 5, width: 2}
    - {gadget: corner-switch, name: c, row: 19, column: 6, height: 2, width: 5}
    - {gadget: corner-switch, name: f, row: 2, column: 6, height: 2, width: 5}
    - {gadget: corner-switch, name: e, row: 6, column: 7, height: 5, width: 2}
    - {gadget: corner-switch, name: d, row: 6, column: 2, height: 5, width: 2}
  wires:
    - {edge: 0, path: [[14, 3], [14, 7]]}
    - {edge: 1, path: [[16, 8], [19, 8]]}
    - {edge: 2, path: [[20, 10], [20, 14], [2, 14], [2, 10]]}
    - {edge: 3, path: [[3, 8], [6, 8]]}
    - {edge: 4, path: [[8, 7], [8, 3]]}
    - {edge: 5, path: [[10, 2], [12, 2]]}
    - {edge: 6, path: [[20, 6], [20, 2], [16, 2]]}
    - {edge: 7, path: [[6, 2], [5, 2], [5, 0], [4, 0], [4, 3], [3, 3], [3, 1], [2, 1], [2, 2], [1, 2], [1, 3], [2, 3], [2, 4], [1, 4], [1, 5], [2, 5], [2, 6]]}
    - {edge: 8, path: [[12, 8], [10, 8]]}
