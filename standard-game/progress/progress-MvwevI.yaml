celtic: 1
kind: progress
game: "celtic: 1\nkind: game\nhands:\n  blue: {cap: 2, straight: 2, corner: 2, tee: 2, cross: 2}\n  red: {cap: 2, straight: 2, corner: 2, tee: 2, cross: 2}\n  white: {cap: 1, straight: 1, corner: 1, tee: 1}\nturn: blue\nwindow: [5, 5]\nboard: |\n  .......\n  .......\n  .......\n  ...┼...\n  .......\n  .......\n  .......\n"
facts:
  - {moves: [[2, 3, ╵, white], [4, 3, ╷, red], [3, 2, ┼, blue], [3, 4, ┼, red], [4, 2, │, white], [5, 2, ├, white]], at_least: blue, at_most: blue}
  - {moves: [[2, 3, ╵, white], [4, 3, ╷, red], [3, 2, ┼, blue], [3, 4, ┼, red], [4, 2, │, white]], at_least: red, at_most: draw}
  - {moves: [[2, 3, ╵, white], [4, 3, ╷, red], [3, 2, ┼, blue], [3, 4, ┼, red], [2, 4, │, blue], [4, 2, │, red]], at_least: red, at_most: draw}
  - {moves: [[2, 3, ╵, white], [4, 3, ╷, red], [3, 2, ┼, blue], [3, 4, ┼, red], [2, 4, │, blue]], at_least: red, at_most: draw}
  - {moves: [[2, 3, ╵, white], [4, 3, ╷, red], [3, 2, ┼, blue], [3, 4, ┼, red], [2, 2, │, blue], [4, 4, │, red]], at_least: red, at_most: draw}
  - {moves: [[2, 3, ╵, white], [4, 3, ╷, red], [3, 2, ┼, blue], [3, 4, ┼, red], [2, 2, │, blue]], at_least: red, at_most: draw}
  - {moves: [[2, 3, ╵, white], [4, 3, ╷, red], [3, 2, ┼, blue], [3, 4, ┼, red], [4, 2, │, blue], [2, 4, │, red]], at_least: red, at_most: draw}
  - {moves: [[2, 3, ╵, white], [4, 3, ╷, red], [3, 2, ┼, blue], [3, 4, ┼, red], [4, 2, │, blue]], at_least: red, at_most: draw}
