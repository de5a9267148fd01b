"""Every reader and reduction at a usual size and at ten times that.

The ratio is how much the time grew, over how much the input and the output did. A reader is timed by naming a
reduction that does not take what it read, so that the program stops there.
"""

import gzip
import struct
from collections.abc import Callable
from pathlib import Path

from support import cells, ladder, report, run, write, yaml

Edges = list[tuple[int, int]]


def rows(edges: Edges, pattern: str, first: int = 0) -> str:
    return "".join(pattern.format(a + first, b + first) + "\n" for a, b in edges)


def six_bits(bits: str) -> str:
    bits += "1" * (-len(bits) % 6)
    return "".join(chr(63 + int(bits[at : at + 6], 2)) for at in range(0, len(bits), 6))


def sparse6(count: int) -> str:
    """A path."""
    width = (count - 1).bit_length()
    steps = "".join(f"1{vertex:0{width}b}" for vertex in range(count - 1))
    return f":~{six_bits(f'{count:018b}')}{six_bits(steps)}\n"


def planar_code(count: int) -> bytes:
    """Many squares."""
    return b">>planar_code<<" + bytes([4, 2, 4, 0, 3, 1, 0, 4, 2, 0, 1, 3, 0]) * (count // 4)


def graphml(count: int) -> str:
    nodes = "".join(f'<node id="n{vertex}"/>\n' for vertex in range(count))
    edges = rows(ladder(count), '<edge source="n{}" target="n{}"/>')
    return f'<graphml><graph edgedefault="undirected">\n{nodes}{edges}</graph></graphml>'


def clauses(count: int, prefix: str = "") -> str:
    body = "".join(f"{number + 1} -{(number + 1) % count + 1} 0\n" for number in range(count))
    return f"p cnf {count} {count}\n{prefix}{body}"


def bench(count: int) -> str:
    gates = "".join(f"g{number + 1} = NAND(g{number}, g0)\n" for number in range(count))
    return f"INPUT(g0)\nOUTPUT(g{count})\n{gates}"


def aiger(count: int, binary: bool) -> bytes:
    if binary:
        return f"aig {count + 1} 1 0 1 {count}\n{2 * count + 2}\n".encode() + struct.pack("BB", 1, 1) * count
    gates = "".join(f"{2 * number} {2 * number - 1} 2\n" for number in range(2, count + 2))
    return f"aag {count + 1} 1 0 1 {count}\n2\n{2 * count + 2}\n{gates}".encode()


def wires(count: int) -> list[str]:
    return ["goal -> v0 blue target"] + [f"v{number} -> v{number + 1} blue" for number in range(count)]


def chain(count: int) -> str:
    """Each variable implies the next."""
    return f"p cnf {count + 1} {count}\n" + "".join(f"-{at} {at + 1} 0\n" for at in range(1, count + 1))


def wide(count: int, kind: str) -> str:
    """One FANOUT with this many outputs, all of which lead to one gate."""
    listed = f"vertices: {{s: source, f: fanout, g: {kind}, t: target}}\n"
    return yaml("constraint-graph", ["s -> f", *["f -> g"] * count, "g -> t"], listed)


READERS: dict[str, Callable[[int], str | bytes]] = {
    "graph.yaml": lambda count: yaml("graph", rows(ladder(count), "{} -- {}").splitlines()),
    "kinds.yaml": lambda count: wide(count, "or"),
    "weighted.yaml": lambda count: yaml("weighted-constraint-graph", wires(count)),
    "graph.dot": lambda count: "graph {\n" + rows(ladder(count), "{} -- {}") + "}",
    "graph.graphml": graphml,
    "graph.edges": lambda count: rows(ladder(count), "v{} v{}"),
    "graph.csv": lambda count: "source,target\n" + rows(ladder(count), "v{},v{}"),
    "graph.tsv": lambda count: "source\ttarget\n" + rows(ladder(count), "v{}\tv{}"),
    "graph.adjlist": lambda count: "".join(f"{at} {at + 1} {at + 2}\n" for at in range(count)),
    "graph.col": lambda count: f"p edge {count} {len(ladder(count))}\n" + rows(ladder(count), "e {} {}", 1),
    "graph.hcp": lambda count: (
        f"TYPE: HCP\nDIMENSION: {count}\nEDGE_DATA_FORMAT: EDGE_LIST\nEDGE_DATA_SECTION\n"
        + rows(ladder(count), "{} {}", 1)
        + "-1\nEOF\n"
    ),
    "graphs.g6": lambda count: "C~\n" * (count // 4),
    "graph.s6": sparse6,
    "graphs.pc": planar_code,
    "formula.cnf": clauses,
    "formula.cnf.gz": lambda count: gzip.compress(clauses(count).encode()),
    "formula.qdimacs": lambda count: clauses(
        count, "".join(f"{'ae'[at % 2]} {at + 1} 0\n" for at in range(count))
    ),
    "circuit.bench": bench,
    "circuit.aag": lambda count: aiger(count, binary=False),
    "circuit.aig": lambda count: aiger(count, binary=True),
}


def generated(arguments: str) -> Callable[[int], str]:
    return lambda count: str(report(f"generate {arguments.format(count, 4 * count)}")["file"])


# Each is a name, the usual size, the file for a size, and the options.
REDUCTIONS: list[tuple[str, int, Callable[[int], str], str]] = [
    ("no-player", 500, generated("constraint-graph --gates {}"), ""),
    ("no-player, a wide FANOUT and OR", 1000, lambda count: wide(count, "or"), ""),
    ("tree-walk", 300, generated("constraint-graph --players 2 --gates {}"), ""),
    ("tree-walk, a wide FANOUT and AND", 100, lambda count: wide(count, "and"), "--players 1"),
    ("weighted", 10, generated("weighted --players 1 --edges {}"), ""),
    ("dual-rail", 200, generated("circuit --inputs 4 --gates {}"), "--inputs 0101"),
    ("formula", 5, generated("formula --variables {} --clauses {}"), ""),
    ("formula, unused variables", 400, lambda count: f"p cnf {count} 1\n1 0\n", ""),
    ("formula, one wide clause", 1000, lambda count: "p cnf 1 1\n" + "1 " * count + "0\n", ""),
    ("formula, a chain", 300, chain, ""),
    ("formula, claiming", 20, generated("formula --positive --variables {} --clauses {}"), "--players 2"),
    ("quantified", 30, generated("qbf --variables {} --clauses {}"), ""),
    ("hamiltonian", 100, generated("graph --vertices {}"), ""),
    (
        "hamiltonian, a ladder",
        2000,
        lambda count: yaml("graph", rows(ladder(count), "{} -- {}").splitlines()),
        "",
    ),
    ("independent-set", 50, generated("graph --family random --vertices {}"), "--independent 3"),
]


def least_time(arguments: str, code: int) -> float:
    runs = [run(arguments) for _ in range(3)]
    assert all(result.code == code for result in runs), f"{arguments}: exit {runs[0].code}"
    return min(result.processor_seconds for result in runs)


def show(name: str, times: list[float], sizes: list[int]) -> None:
    ratio = (times[1] / times[0]) / (sizes[1] / sizes[0])
    print(
        f"{name}: {times[0]:.3f} s, then {times[1]:.3f} s for {sizes[1] / sizes[0]:.1f} times the bytes; {ratio:.2f}"
    )


def main() -> None:
    for name, make in READERS.items():
        times, sizes = [], []
        wrong = "formula" if name.startswith("circuit") else "dual-rail"
        for count in (20_000, 200_000):
            contents = make(count)
            sizes.append(Path(name).write_bytes(contents.encode() if isinstance(contents, str) else contents))
            arguments = f"compile {name} --reduction {wrong} --json"
            assert "and this is" in run(arguments).output, f"{name} was not read"
            times.append(least_time(arguments, 2))
        show(name, times, sizes)
    for name, usual, make_text, options in REDUCTIONS:
        times, sizes = [], []
        for count in (usual, 10 * usual):
            arguments = f"compile {write('input', make_text(count))} {options}"
            sizes.append(Path("input").stat().st_size + cells(report(arguments)))
            times.append(least_time(arguments, 0))
        show(name, times, sizes)
