celtic: 1
kind: constraint-graph
vertices: {x: source, y: off, g: gate, s: sink, t: target}
edges: [x -> g.a, y -> g.b, g.o -> t, g.p -> s]
