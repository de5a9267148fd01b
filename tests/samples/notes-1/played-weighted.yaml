celtic: 1
kind: simulation
length: 96
board: |
  ┌─────────────┐
  │┌────────────┘
  │└────────────┐
  │┌────────────┘
  │└────────────┐
  └─────┐┌──────┘
  ╶╴╶╴╶╴│└┐╶╴╶╴╷╷
  ╶╴╶╴╶╴└┬┘╶╴╶╴╵│
  ╶╴╶╴╶╴╷│╶╴╶╴╶╴╵
  ╶╴╶╴╶╴╵│╶╴╶╴╶╴╷
  ╶╴╶╴┌──┴──┐╶╴╷╵
  ╶╴╶╴│╶╴╶╴╷│╶╴╵╷
  ╶╴╶╴│╶╴╶╴╵│╶╴╷╵
  ╷┌──┴──┐╶╴│╶╴╵╷
  ╵│╶╴╶╴╷│╶╴│╶╴╷╵
  ╷│╶╴╶╴╵│╶╴│╶╴╵╷
  ╵└──┐╶╴└──┼──┐╵
  ╶╴╶╴│╶╴╶╴╷│╶╴│╷
  ╶╴╶╴│╶╴╶╴╵│╶╴│╵
  ╶╴╶╴└──┬──┘╶╴│╷
  ╶╴╶╴╶╴╷│╶╴╶╴╷│╵
  ╶╴╶╴╶╴││╶╴╶╴╵│╷
  ╶╴╶╴╶╴╵└──┬──┘╵
  ╶╴╶╴╶╴╶╴╶╴│╶╴╶╴
  ╶╴╶╴╶╴╶╴╶╴│╶╴╶╴
  ╶╴╶╴╶╴╶╴╶╴│╶╴╶╴
  ╶╴╶╴╶╴╶╴╶╴│╶╴╶╴
  ╶╴╶╴╶╴╶╴╶╴│╶╴╶╴
  ╶╴╶╴╶╴╶╴╶╴│╶╴╶╴
  ╶╴╶╴╶╴╶╴╶╴│╶╴╶╴
  ╶╴╶╴╶╴╶╴╶╴│╶╴╶╴
  ╶╴╶╴╶╴╶╴╶╴│╶╴╶╴
  ╶╴╶╴╶╴╶╴╶╴╵╶╴╶╴
owners: |
  ...............
  ...............
  ...............
  ...............
  ...............
  ...............
  ...............
  .......b.......
  .......b.......
  .......b.......
  ....bbb.bbb....
  ....b.....b....
  ....b.....b....
  .bbbbbbb..b....
  .b.....b..b....
  .b.....b..b....
  .bbbb..bbb.bbb.
  ....b.....b..b.
  ....b.....b..b.
  ....bbb.bbb..b.
  .......b.....b.
  .......b.....b.
  .......bbb.bbb.
  ..........b....
  ..........b....
  ..........b....
  ..........b....
  ...............
  ...............
  ..........b....
  ..........b....
  ..........b....
  ..........b....
moves:
  - {row: 0, column: 10, piece: ╵, owner: blue}
  - {row: 1, column: 10, piece: │, owner: blue}
  - {row: 2, column: 10, piece: │, owner: blue}
  - {row: 3, column: 10, piece: │, owner: blue}
  - {row: 6, column: 10, piece: │, owner: blue}
  - {row: 7, column: 10, piece: │, owner: blue}
  - {row: 8, column: 10, piece: │, owner: blue}
  - {row: 9, column: 10, piece: │, owner: blue}
  - {row: 10, column: 11, piece: ─, owner: blue}
  - {row: 10, column: 9, piece: ─, owner: blue}
  - {row: 10, column: 12, piece: ─, owner: blue}
  - {row: 10, column: 8, piece: ─, owner: blue}
  - {row: 10, column: 13, piece: ┘, owner: blue}
  - {row: 10, column: 7, piece: └, owner: blue}
  - {row: 11, column: 13, piece: │, owner: blue}
  - {row: 11, column: 7, piece: │, owner: blue}
  - {row: 12, column: 13, piece: │, owner: blue}
  - {row: 12, column: 7, piece: │, owner: blue}
  - {row: 13, column: 13, piece: │, owner: blue}
  - {row: 14, column: 13, piece: │, owner: blue}
  - {row: 13, column: 8, piece: ─, owner: blue}
  - {row: 13, column: 6, piece: ─, owner: blue}
  - {row: 15, column: 13, piece: │, owner: blue}
  - {row: 13, column: 9, piece: ─, owner: blue}
  - {row: 13, column: 5, piece: ─, owner: blue}
  - {row: 16, column: 13, piece: ┐, owner: blue}
  - {row: 13, column: 10, piece: ┘, owner: blue}
  - {row: 13, column: 4, piece: └, owner: blue}
  - {row: 16, column: 12, piece: ─, owner: blue}
  - {row: 14, column: 10, piece: │, owner: blue}
  - {row: 14, column: 4, piece: │, owner: blue}
  - {row: 16, column: 11, piece: ─, owner: blue}
  - {row: 15, column: 10, piece: │, owner: blue}
  - {row: 15, column: 4, piece: │, owner: blue}
  - {row: 16, column: 4, piece: ┐, owner: blue}
  - {row: 16, column: 9, piece: ─, owner: blue}
  - {row: 17, column: 10, piece: │, owner: blue}
  - {row: 16, column: 3, piece: ─, owner: blue}
  - {row: 16, column: 8, piece: ─, owner: blue}
  - {row: 18, column: 10, piece: │, owner: blue}
  - {row: 16, column: 2, piece: ─, owner: blue}
  - {row: 16, column: 7, piece: └, owner: blue}
  - {row: 19, column: 10, piece: │, owner: blue}
  - {row: 16, column: 1, piece: └, owner: blue}
  - {row: 17, column: 7, piece: │, owner: blue}
  - {row: 20, column: 10, piece: │, owner: blue}
  - {row: 17, column: 1, piece: │, owner: blue}
  - {row: 18, column: 7, piece: │, owner: blue}
  - {row: 21, column: 10, piece: │, owner: blue}
  - {row: 18, column: 1, piece: │, owner: blue}
  - {row: 19, column: 7, piece: ┐, owner: blue}
  - {row: 22, column: 10, piece: ┐, owner: blue}
  - {row: 19, column: 1, piece: ┌, owner: blue}
  - {row: 19, column: 6, piece: ─, owner: blue}
  - {row: 22, column: 9, piece: ─, owner: blue}
  - {row: 19, column: 2, piece: ─, owner: blue}
  - {row: 19, column: 5, piece: ─, owner: blue}
  - {row: 22, column: 8, piece: ─, owner: blue}
  - {row: 19, column: 3, piece: ─, owner: blue}
  - {row: 19, column: 4, piece: ┴, owner: blue}
  - {row: 20, column: 4, piece: │, owner: blue}
  - {row: 21, column: 4, piece: │, owner: blue}
  - {row: 22, column: 4, piece: ┌, owner: blue}
  - {row: 22, column: 5, piece: ─, owner: blue}
  - {row: 22, column: 6, piece: ─, owner: blue}
  - {row: 23, column: 7, piece: │, owner: blue}
  - {row: 24, column: 7, piece: │, owner: blue}
  - {row: 25, column: 7, piece: ┬, owner: blue}
compiled:
  reduction: weighted
  source:
    kind: weighted-constraint-graph
    vertices: [{name: goal}, {name: both}, {name: left}, {name: right}, {name: gate}, {name: key}, {name: turn}, {name: back}]
    edges: [[0, 1, "blue target"], [1, 2, red], [1, 3, red], [2, 4, blue], [4, 5, blue], [4, 6, blue], [6, 3, red], [3, 7, blue], [7, 2, red]]
  gadgets:
    - {gadget: start, name: "", row: 0, column: 9, height: 3, width: 3}
    - {gadget: source, name: key, row: 3, column: 9, height: 4, width: 3}
    - {gadget: fanout, name: gate, row: 9, column: 6, height: 3, width: 9}
    - {gadget: fanout, name: right, row: 12, column: 3, height: 3, width: 9}
    - {gadget: or, name: gate, row: 18, column: 0, height: 3, width: 9}
    - {gadget: and, name: both, row: 21, column: 3, height: 3, width: 9}
    - {gadget: lasso, name: goal, row: 24, column: 3, height: 3, width: 9}
  wires:
    - {edge: 4, path: [[6, 10], [9, 10]]}
    - {edge: 3, path: [[11, 7], [12, 7]], early: true}
    - {edge: 8, path: [[11, 7], [12, 7]], early: true}
    - {edge: 7, path: [[11, 7], [12, 7]]}
    - {edge: 2, path: [[14, 10], [21, 10]]}
    - {edge: 6, path: [[14, 4], [16, 4], [16, 1], [18, 1]]}
    - {edge: 5, path: [[14, 4], [16, 4], [16, 1], [18, 1]]}
    - {edge: 3, path: [[20, 4], [21, 4]]}
    - {edge: 1, path: [[20, 4], [21, 4]]}
    - {edge: 0, path: [[23, 7], [24, 7]]}
