# Names that are mathematics.
celtic: 1
kind: constraint-graph
vertices: {$x_1$: source, $\bar x_2$: source, $\alpha$: choice, $\beta'$: choice, $C_1$: or, $C_2$: or, $C_1 \land C_2$: and, $\varphi$: target}
edges:
  - $x_1$ -> $\alpha$ -> $C_1$ -> $C_1 \land C_2$
  - $\bar x_2$ -> $\beta'$ -> $C_2$ -> $C_1 \land C_2$
  - $\alpha$ -> $C_2$
  - $\beta'$ -> $C_1$
  - $C_1 \land C_2$ -> $\varphi$
