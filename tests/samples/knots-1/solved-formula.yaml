celtic: 1
kind: puzzle
length: 1
hand: {}
use: all
knot: non-trivial
board: |
  ┌──────┬─────┬───────╴
  │......│...┌╴│╷╶┐.....
  │.....┌┘...╵.└┘.╵.....
  │.....├┬┐...├┬┐│......
  │┌────┴┤└───┴┤└┴────┐.
  │└.╶┐┌╴│╷╶┐..│...┌╴.┘.
  └─┐╶┤╵┌┘└┐╵.┌┘...├╴┌─┐
  .┌┘╶┘.├┬┐│..├┬┐..└╴└┐│
  .└────┴┤└┴──┴┤└─────┘│
  .......│.....│.......│
  ......┌┘....┌┘.......│
  ......├┬┐...├┬┐......│
  .┌────┴┤└───┴┤└─────┐│
  .└┐╶┐┌╴│╷╶┐..│...┌╴┌┘│
  ┌─┘╶┤╵.└┘.╵.┌┘...├╴└─┘
  │┌.╶┘.├┬┐│..├┬┐..└╴.┐.
  │└────┴┤└┴──┴┤└─────┘.
  │......│.....│........
  ├┬┐..╶╴.╶╴.╶╴.╶╴......
  └┴┘....╶╴....╶╴.......
owners: |
  ......................
  ......................
  .............bb.......
  ......................
  ......................
  ......................
  ..b...bbbb.........b..
  ..b................b..
  ......................
  ......................
  ......................
  ......................
  ......................
  ..b................b..
  ..b....bb..........b..
  ......................
  ......................
  ......................
  ......................
  ......................
moves:
  - {row: 5, column: 2, piece: ┘, owner: blue}
  - {row: 6, column: 2, piece: ┐, owner: blue}
  - {row: 5, column: 7, piece: └, owner: blue}
  - {row: 5, column: 8, piece: ┘, owner: blue}
  - {row: 5, column: 19, piece: └, owner: blue}
  - {row: 6, column: 19, piece: ┌, owner: blue}
  - {row: 12, column: 2, piece: ┘, owner: blue}
  - {row: 13, column: 2, piece: ┐, owner: blue}
  - {row: 12, column: 19, piece: └, owner: blue}
  - {row: 13, column: 19, piece: ┌, owner: blue}
  - {row: 13, column: 6, piece: ┌, owner: blue}
  - {row: 13, column: 7, piece: ┘, owner: blue}
  - {row: 13, column: 8, piece: └, owner: blue}
  - {row: 13, column: 9, piece: ┐, owner: blue}
  - {row: 17, column: 13, piece: └, owner: blue}
  - {row: 17, column: 14, piece: ┘, owner: blue}
compiled:
  reduction: non-trivial-knot
  source:
    kind: formula
    variables: 2
    clauses: [[1, 2], [-2]]
  key: [{switch: plain, variable: 1, row: 3, column: 0}, {switch: plain, variable: 2, row: 11, column: 17}]
  gadgets:
    - {gadget: plain, name: x1, row: 3, column: 0, height: 5, width: 5}
    - {gadget: token, name: x1, row: 3, column: 5, height: 4, width: 6}
    - {gadget: plain, name: x2, row: 11, column: 17, height: 5, width: 5}
    - {gadget: token, name: x2, row: 11, column: 5, height: 4, width: 6}
    - {gadget: token, name: "¬x2", row: 15, column: 11, height: 4, width: 6}
    - {gadget: clause, name: c1, row: 0, column: 5, height: 3, width: 6}
    - {gadget: clause, name: c1, row: 19, column: 5, height: 1, width: 6}
    - {gadget: clause, name: c2, row: 0, column: 11, height: 3, width: 6}
    - {gadget: clause, name: c2, row: 19, column: 11, height: 1, width: 6}
