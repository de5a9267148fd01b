# Blue needs x and one of y and z. Only claiming x first wins.
celtic: 1
kind: constraint-graph
vertices: {x: variable, y: variable, z: variable, twice: fanout, left: and, right: and, either: or, win: target}
edges:
  - y -> left
  - x -> twice -> left -> either
  - twice -> right -> either
  - z -> right
  - either -> win
