celtic: 1
kind: game
hands:
  blue: {corner: 7}
  red: {straight: 1}
  white: {}
turn: red
board: |
  ╶──────┬─────┬─────┬───────┐
  .......│...┌╴│╷╶┐┌╴│╷╶┐....│
  ......┌┘...╵.└┘.╵╵.└┘.╵....│
  ......├┬┐...├┬┐│..├┬┐│.....│
  .┌────┴┤└───┴┤└┴──┴┤└┴────┐│
  .└.╶┐┌╴│╷╶┐..│.....│...┌╴.┘│
  ┌─┐╶┤╵┌┘└┐╵.┌┘....┌┘...├╴┌─┘
  │┌┘╶┘.├┬┐│..├┬┐...├┬┐..└╴└┐.
  │└────┴┤└┴──┴┤└───┴┤└─────┘.
  │......│...┌╴│╷╶┐..│........
  │.....┌┘...╵┌┘└┐╵.┌┘........
  │.....├┬┐...├┬┐│..├┬┐.......
  │┌────┴┤└───┴┤└┴──┴┤└────┐╷.
  │└.╶┐┌╴│╷╶┐..│...┌╴│╷╶┐┌╴.╵.
  └─┐╶┤╵┌┘└┐╵.┌┘...╵┌┘└┐╵╵┌──┐
  .┌┘╶┘.├┬┐│..├┬┐...├┬┐│..│.╴│
  .└────┴┤└┴──┴┤└───┴┤└┴──┘╶╴│
  .......│.....│.....│.......│
  ......┌┘....┌┘....┌┘.......│
  ......├┬┐...├┬┐...├┬┐......│
  .┌────┴┤└───┴┤└───┴┤└─────┐│
  .└┐╶┐┌╴│╷╶┐..│.....│...┌╴┌┘│
  ┌─┘.│╵.└┘.╵.┌┘....┌┘...├╴└─┘
  │┌.╶┘.├┬┐│..├┬┐...├┬┐..└╴.┐.
  │└────┴┤└┴──┴┤└───┴┤└─────┘.
  └┐╷....│.....│.....│........
  ╷└┘╷.╶╴.╶╴.╶╴.╶╴.╶╴.╶╴..╶─╴.
  ╵╶╴╵...╶╴....╶╴....╶╴.......
owners: |
  ............................
  ............................
  .............bb....bb.......
  ............................
  ............................
  ............................
  ..b...bbbb...............b..
  ..b......................b..
  ............................
  ............................
  ............bbbb............
  ............................
  ............................
  ............................
  ..b...bbbb........bbbb..br..
  ..b.........................
  ............................
  ............................
  ............................
  ............................
  ............................
  ..b......................b..
  ..b....bb................b..
  ............................
  ............................
  ............................
  .bb......................r..
  ............................
moves:
  - {row: 5, column: 2, piece: ┘, owner: blue}
  - {row: 13, column: 25, piece: ─, owner: red}
  - {row: 1, column: 1, piece: └, owner: blue}
  - {row: 1, column: 25, piece: ─, owner: red}
  - {row: 1, column: 2, piece: ┘, owner: blue}
  - {row: 6, column: 2, piece: ┐, owner: blue}
  - {row: 5, column: 25, piece: └, owner: blue}
  - {row: 6, column: 25, piece: ┌, owner: blue}
  - {row: 5, column: 7, piece: └, owner: blue}
  - {row: 5, column: 8, piece: ┘, owner: blue}
  - {row: 12, column: 2, piece: ┘, owner: blue}
  - {row: 13, column: 2, piece: ┐, owner: blue}
  - {row: 13, column: 24, piece: ┌, owner: blue}
  - {row: 13, column: 6, piece: ┌, owner: blue}
  - {row: 13, column: 7, piece: ┘, owner: blue}
  - {row: 13, column: 8, piece: └, owner: blue}
  - {row: 13, column: 9, piece: ┐, owner: blue}
  - {row: 13, column: 19, piece: ┘, owner: blue}
  - {row: 13, column: 20, piece: └, owner: blue}
  - {row: 13, column: 21, piece: ┐, owner: blue}
  - {row: 17, column: 14, piece: └, owner: blue}
  - {row: 17, column: 15, piece: ┐, owner: blue}
  - {row: 20, column: 2, piece: ┘, owner: blue}
  - {row: 21, column: 2, piece: ┐, owner: blue}
  - {row: 20, column: 25, piece: └, owner: blue}
  - {row: 21, column: 25, piece: ┌, owner: blue}
  - {row: 21, column: 6, piece: ┌, owner: blue}
  - {row: 21, column: 7, piece: ┘, owner: blue}
  - {row: 21, column: 8, piece: └, owner: blue}
  - {row: 21, column: 9, piece: ┐, owner: blue}
  - {row: 25, column: 13, piece: └, owner: blue}
  - {row: 25, column: 14, piece: ┘, owner: blue}
  - {row: 25, column: 19, piece: └, owner: blue}
  - {row: 25, column: 20, piece: ┘, owner: blue}
  - {row: 13, column: 18, piece: ┌, owner: blue}
  - {row: 17, column: 12, piece: ┌, owner: blue}
  - {row: 17, column: 13, piece: ┘, owner: blue}
compiled:
  reduction: quantified
  key: [{switch: exists, variable: 1, row: 3, column: 0}, {switch: forall, variable: 2, row: 11, column: 23}, {switch: plain, variable: 3, row: 19, column: 0}]
  gadgets:
    - {gadget: exists, name: x1, row: 3, column: 0, height: 5, width: 5}
    - {gadget: token, name: x1, row: 3, column: 5, height: 4, width: 6}
    - {gadget: forall, name: x2, row: 11, column: 23, height: 5, width: 5}
    - {gadget: token, name: x2, row: 11, column: 5, height: 4, width: 6}
    - {gadget: token, name: x2, row: 11, column: 17, height: 4, width: 6}
    - {gadget: token, name: "¬x2", row: 15, column: 11, height: 4, width: 6}
    - {gadget: plain, name: x3, row: 19, column: 0, height: 5, width: 5}
    - {gadget: token, name: x3, row: 19, column: 5, height: 4, width: 6}
    - {gadget: token, name: "¬x3", row: 23, column: 11, height: 4, width: 6}
    - {gadget: token, name: "¬x3", row: 23, column: 17, height: 4, width: 6}
