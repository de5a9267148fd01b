celtic: 1
kind: simulation
length: 78
board: |
  ┌────────────────┐
  │┌───────────────┘
  │└───────────────┐
  └─────┐┌─────────┘
  ╶╴╶╴╷╷│└┐╶╴╶╴╶╴╶╴╷
  ╶╴╶╴╵│└┬┘╶╴╶╴╶╴╶╴│
  ╶╴╷╶╴╵╷│╶╴╶╴╶╴╶╴╷╵
  ╶╴╵╷╶╴╵│╶╴╶╴╶╴╶╴╵╷
  ╶╴╷╵┌──┴──┐╶╴╶╴╶╴╵
  ╶╴╵╷│╶╴╶╴╷│╶╴╶╴╶╴╷
  ╷╶╴╵│╶╴╶╴╵│╶╴╶╴╶╴╵
  ╵┌──┴──┐╶╴└──┐╶╴╶╴
  ╷╵╶╴╶╴╷│╶╴╶╴╷│╶╴╶╴
  ╵.╶╴╶╴╵│╶╴╶╴╵│╶╴╶╴
  ╷.╶╴┌──┘╶╴┌──┴──┐╷
  ╵.╶╴│╶╴╶╴╷│╶╴╶╴╷╵╵
  ╷.╶╴│╶╴╶╴╵│╶╴╶╴╵.╷
  ╵.╶╴└──┬──┘╶╴....╵
  ╷.╶╴╶╴╷│╶╴╶╴╷.╶╴╶╴
  ╵.╶╴╶╴╵│╶╴╶╴╵.╶╴╶╴
  ╷.╶╴╶╴╷│╶╴╶╴╷.╶╴╶╴
  ╵.╶╴╶╴╵╵╶╴╶╴╵.╶╴╶╴
owners: |
  ..................
  ..................
  ..................
  ..................
  ..................
  .......b..........
  .......b..........
  .......b..........
  ....bbb.bbb.......
  ....b.....b.......
  ....b.....b.......
  .bbbbbbb..bbbb....
  .b.....b.....b....
  .......b.....b....
  ....bbbb..bbbbbbb.
  ....b.....b.....b.
  ....b.....b.......
  ....bbb.bbb.......
  .......b..........
  .......b..........
  .......b..........
  .......b..........
moves:
  - {row: 0, column: 7, piece: ╵, owner: blue}
  - {row: 1, column: 7, piece: │, owner: blue}
  - {row: 2, column: 7, piece: │, owner: blue}
  - {row: 3, column: 7, piece: │, owner: blue}
  - {row: 4, column: 8, piece: ─, owner: blue}
  - {row: 4, column: 6, piece: ─, owner: blue}
  - {row: 4, column: 9, piece: ─, owner: blue}
  - {row: 4, column: 5, piece: ─, owner: blue}
  - {row: 4, column: 10, piece: ┘, owner: blue}
  - {row: 4, column: 4, piece: └, owner: blue}
  - {row: 5, column: 10, piece: │, owner: blue}
  - {row: 5, column: 4, piece: │, owner: blue}
  - {row: 6, column: 10, piece: │, owner: blue}
  - {row: 6, column: 4, piece: │, owner: blue}
  - {row: 7, column: 10, piece: ┌, owner: blue}
  - {row: 7, column: 4, piece: ┌, owner: blue}
  - {row: 7, column: 11, piece: ─, owner: blue}
  - {row: 7, column: 5, piece: ─, owner: blue}
  - {row: 7, column: 12, piece: ─, owner: blue}
  - {row: 7, column: 6, piece: ─, owner: blue}
  - {row: 7, column: 13, piece: ┴, owner: blue}
  - {row: 7, column: 7, piece: ┘, owner: blue}
  - {row: 8, column: 13, piece: │, owner: blue}
  - {row: 7, column: 14, piece: ─, owner: blue}
  - {row: 8, column: 7, piece: │, owner: blue}
  - {row: 9, column: 13, piece: │, owner: blue}
  - {row: 7, column: 15, piece: ─, owner: blue}
  - {row: 9, column: 7, piece: │, owner: blue}
  - {row: 10, column: 13, piece: ┐, owner: blue}
  - {row: 7, column: 16, piece: ┐, owner: blue}
  - {row: 10, column: 7, piece: ┐, owner: blue}
  - {row: 10, column: 12, piece: ─, owner: blue}
  - {row: 6, column: 16, piece: ╵, owner: blue}
  - {row: 10, column: 6, piece: ─, owner: blue}
  - {row: 10, column: 11, piece: ─, owner: blue}
  - {row: 10, column: 5, piece: ─, owner: blue}
  - {row: 10, column: 10, piece: └, owner: blue}
  - {row: 10, column: 4, piece: ┴, owner: blue}
  - {row: 11, column: 10, piece: │, owner: blue}
  - {row: 11, column: 4, piece: │, owner: blue}
  - {row: 10, column: 3, piece: ─, owner: blue}
  - {row: 12, column: 10, piece: │, owner: blue}
  - {row: 12, column: 4, piece: │, owner: blue}
  - {row: 10, column: 2, piece: ─, owner: blue}
  - {row: 13, column: 10, piece: ┐, owner: blue}
  - {row: 13, column: 4, piece: ┌, owner: blue}
  - {row: 10, column: 1, piece: ┌, owner: blue}
  - {row: 13, column: 9, piece: ─, owner: blue}
  - {row: 13, column: 5, piece: ─, owner: blue}
  - {row: 9, column: 1, piece: ╵, owner: blue}
  - {row: 13, column: 8, piece: ─, owner: blue}
  - {row: 13, column: 6, piece: ─, owner: blue}
  - {row: 14, column: 7, piece: │, owner: blue}
  - {row: 15, column: 7, piece: │, owner: blue}
  - {row: 16, column: 7, piece: ┬, owner: blue}
compiled:
  reduction: no-player
  gadgets:
    - {gadget: start, name: left, row: 0, column: 0, height: 3, width: 3}
    - {gadget: start, name: middle, row: 0, column: 6, height: 3, width: 3}
    - {gadget: start, name: right, row: 0, column: 12, height: 3, width: 3}
    - {gadget: fanout, name: split, row: 3, column: 3, height: 3, width: 9}
    - {gadget: or, name: west, row: 9, column: 0, height: 3, width: 9}
    - {gadget: or, name: east, row: 6, column: 9, height: 3, width: 9}
    - {gadget: and, name: both, row: 12, column: 3, height: 3, width: 9}
    - {gadget: lasso, name: output, row: 15, column: 3, height: 3, width: 9}
  wires:
    - {edge: 0, path: [[2, 1], [9, 1]]}
    - {edge: 1, path: [[2, 7], [3, 7]]}
    - {edge: 2, path: [[5, 4], [7, 4], [7, 7], [9, 7]]}
    - {edge: 3, path: [[5, 10], [6, 10]]}
    - {edge: 4, path: [[2, 13], [4, 13], [4, 16], [6, 16]]}
    - {edge: 5, path: [[11, 4], [12, 4]]}
    - {edge: 6, path: [[8, 13], [10, 13], [10, 10], [12, 10]]}
    - {edge: 7, path: [[14, 7], [15, 7]]}
