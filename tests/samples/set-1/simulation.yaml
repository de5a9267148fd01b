celtic: 1
kind: simulation
length: 78
board: |
  ┌────────────────┐
  │┌───────────────┘
  │└───────────────┐
  └─────┐┌─────────┘
  ╶╴╶╴╷╷│└┐╶╴╶╴╶╴╶╴╷
  ╶╴╶╴╵│└.┘╶╴╶╴╶╴╶╴│
  ╶╴╷╶╴╵╷.╶╴╶╴╶╴╶╴╷╵
  ╶╴╵╷╶╴╵.╶╴╶╴╶╴╶╴╵╷
  ╶╴╷╵...┴...╶╴╶╴╶╴╵
  ╶╴╵╷.╶╴╶╴╷.╶╴╶╴╶╴╷
  ╷╶╴╵.╶╴╶╴╵.╶╴╶╴╶╴╵
  ╵.......╶╴....╶╴╶╴
  ╷.╶╴╶╴╷.╶╴╶╴╷.╶╴╶╴
  ╵.╶╴╶╴╵.╶╴╶╴╵.╶╴╶╴
  ╷.╶╴....╶╴.......╷
  ╵.╶╴.╶╴╶╴╷.╶╴╶╴╷.╵
  ╷.╶╴.╶╴╶╴╵.╶╴╶╴╵.╷
  ╵.╶╴...┬...╶╴....╵
  ╷.╶╴╶╴╷.╶╴╶╴╷.╶╴╶╴
  ╵.╶╴╶╴╵.╶╴╶╴╵.╶╴╶╴
  ╷.╶╴╶╴╷.╶╴╶╴╷.╶╴╶╴
  ╵.╶╴╶╴╵.╶╴╶╴╵.╶╴╶╴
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
  netlist:
    for: no-player
    gadgets:
      and: {grid: ["####.####", "#...┴...#", "#.#####.#"], ports: ["a in south 0 1", "b in south 0 7", "o out north 2 4"]}
      branch: {grid: ["#.#", "#..", "#.#"], ports: ["i in south 0 1", "o out north 2 1", "p out east 1 2"]}
      crossover: {grid: ["#.#", ".┼.", "#.#"], ports: ["a in south 0 1", "b in west 1 0", "o out north 2 1", "p out east 1 2"]}
      fanout: {grid: ["#.#####.#", "#...┬...#", "####.####"], ports: ["i in south 0 4", "o out north 2 1", "p out north 2 7"]}
      lasso: {grid: ["###┌─┐###", "###└.┘###", "####.####"], ports: ["i in south 0 4"]}
      or: {grid: ["####.####", "#.......#", "#.#####.#"], ports: ["a in south 0 1", "b in south 0 7", "o out north 2 4"]}
      start: {grid: ["#.#", "#.#", "#.#"], ports: ["s starter south 0 1", "o out north 2 1"]}
    parts: |
      start 0 0 upright - 0
      start 0 6 upright - 1
      start 0 12 upright - 2
      fanout 3 3 upright 1 3 4
      or 9 0 upright 0 3 5
      or 6 9 upright 4 2 6
      and 12 3 upright 5 6 7
      lasso 15 3 upright 7
