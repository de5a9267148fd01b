celtic: 1
kind: graph
edges: [a -- b]
independent: 1
