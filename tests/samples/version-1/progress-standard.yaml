celtic: 1
kind: progress
game: "celtic: 1\nkind: game\nhands:\n  blue: {cap: 2, straight: 2, corner: 2, tee: 2, cross: 2}\n  red: {cap: 2, straight: 2, corner: 2, tee: 2, cross: 2}\n  white: {cap: 1, straight: 1, corner: 1, tee: 1}\nturn: blue\nwindow: [3, 3]\nboard: |\n  ...\n  .┼.\n  ...\n"
facts:
  - {moves: [[0, 1, ╵, blue]], at_least: red, at_most: draw}
  - {moves: [[0, 1, ╵, white]], at_least: red, at_most: draw}
  - {moves: [[0, 1, └, white]], at_least: red, at_most: draw}
  - {moves: [[0, 1, └, blue]], at_least: red, at_most: draw}
  - {moves: [[0, 1, ┴, blue]], at_least: red, at_most: draw}
  - {moves: [[0, 1, ┴, white]], at_least: red, at_most: draw}
  - {moves: [[0, 1, ╵, blue]], at_least: draw, at_most: draw}
