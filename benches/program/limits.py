"""How long each command runs past `--timeout 1` on work that would take far longer, and how soon work that is too
large is refused."""

from support import ladder, report, run, write

TIMED = [
    "compile large.cnf",
    "verify large.cnf",
    "solve formula.yaml",
    "solve formula.yaml --longest",
    "solve formula.yaml --dimacs formula.cnf",
    "compile circuit.bench --inputs 0101",
    "verify circuit.bench --inputs 0101",
    "render circuit.bench --inputs 0101 -o figure.png",
    "compile graph.yaml",
    "verify weighted.yaml",
    "verify formula.qdimacs",
    "verify --exhaustive 10 --pieces corner",
    "verify --exhaustive 6 --reduction weighted",
    "verify --random 3 --size 100000 --players 0",
    "render formula.yaml -o figure.png --cell-pixels 2",
    "render formula.yaml -o figure.gif --play",
    "table --size 9",
    "solve @instances/standard.yaml",
    "mirror mirrored.yaml",
    "perft @instances/standard.yaml --depth 9",
    "gadget search variable",
    "tour count 7x8",
    "strip count --pieces tetrominoes --height 8 --length 20000",
]

REFUSED = [
    "compile ladder.edges --aspect 1",
    "compile knotted.edges",
    "compile deep.yaml",
    "compile deep.dot --max-nesting 1000000",
    "verify --exhaustive 5 --players 1",
    "tour find 300x300x300",
]


def main() -> None:
    report("generate formula --variables 1000 --clauses 4260 -o large.cnf")
    report("generate formula --variables 250 --clauses 1065 -o usual.cnf")
    report("compile usual.cnf -o formula.yaml")
    report("generate circuit --inputs 4 --gates 100000 -o circuit.bench")
    report("generate graph --vertices 12000 -o graph.yaml")
    report("generate weighted --players 1 --edges 400 -o weighted.yaml")
    rows = ["." * 7] * 3 + ["...┼..."] + ["." * 7] * 3
    hands = "{blue: {cap: 4, corner: 4, tee: 4}, red: {cap: 4, corner: 4, tee: 4}}"
    write("mirrored.yaml", f"celtic: 1\nkind: game\nhands: {hands}\nboard: |\n  " + "\n  ".join(rows))
    report("generate qbf --variables 40 --clauses 20 -o formula.qdimacs")
    for arguments in TIMED:
        result = run(f"{arguments} --timeout 1")
        print(f"{arguments}: exit {result.code} after {result.seconds:.2f} s, {result.megabytes:.0f} MB")

    write("ladder.edges", "".join(f"v{a} v{b}\n" for a, b in ladder(10_000)))
    twisted = [*ladder(4000), (0, 3999), (1, 3998)]
    write("knotted.edges", "".join(f"v{a} v{b}\n" for a, b in twisted))
    write("deep.yaml", "celtic: 1\nkind: graph\nedges: " + "[" * 40_000 + "]" * 40_000)
    write("deep.dot", "graph " + "{" * 500_000 + "}" * 500_000)
    for arguments in REFUSED:
        result = run(arguments)
        print(f"{arguments}: exit {result.code} after {result.seconds:.2f} s, {result.megabytes:.0f} MB")
