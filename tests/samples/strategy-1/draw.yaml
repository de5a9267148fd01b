celtic: 1
kind: strategy
game: "celtic: 1\nkind: game\nhands:\n  blue: {cap: 1, corner: 1}\n  red: {cap: 1, corner: 1}\n  white: {}\nturn: blue\nboard: |\n  ┌.╶.\n  └┘..\n"
at_least: draw
at_most: draw
blue: |
  1 1 3 ╴ blue
red: |
  1 1 3 ╴ blue
  2 1 1 ┐ red
  1 1 1 ┐ blue
  2 1 3 ╴ red
  1 1 3 ┐ blue
  2 0 3 ╵ red
  3 1 1 ┐ red
