"""The boards of weighted constraint graphs: beside the same graphs with kinds, and for chains of crossovers."""

import os
import random
from pathlib import Path

from support import cells, report, write, yaml

# The weights of each kind's inputs and outputs.
PORTS = {
    "and": (["red", "red"], ["blue"]),
    "or": (["blue", "blue"], ["blue"]),
    "fanout": (["blue"], ["red", "red"]),
    "choice": (["red"], ["red", "red"]),
}


def textbook(count: int, kinds: list[str], seed: int) -> tuple[str, str]:
    """An acyclic graph in which every vertex leads to the target: weighted, and with kinds."""
    rng = random.Random(seed)
    vertices: dict[str, str] = {}
    weighted: list[str] = []
    plain: list[str] = []
    loose: list[tuple[str, str]] = []

    def add(kind: str, inputs: list[str], outputs: list[str]) -> None:
        name = f"v{len(vertices)}"
        vertices[name] = kind
        for wanted in inputs:
            if not loose or (len(loose) < 6 and kind != "target" and len(vertices) < count):
                end = f"v{len(vertices)}"
                vertices[end] = "source"
                loose.append((end, wanted))
            feeder, given = loose.pop(rng.randrange(len(loose)))
            plain.append(f"{feeder} -> {name}")
            if given == wanted:
                weighted.append(f"{name} -> {feeder} {given}")
            else:
                wire = f"w{len(weighted)}"
                weighted.extend([f"{name} -> {wire} {wanted}", f"{wire} -> {feeder} {given}"])
        loose.extend((name, weight) for weight in outputs)

    for _ in range(count):
        kind = rng.choice(kinds)
        add(kind, *PORTS[kind])
    while len(loose) > 1:
        add("or", *PORTS["or"])
    add("target", [loose[0][1]], [])
    weighted[-1] += " target"
    listed = ", ".join(f"{name}: {kind}" for name, kind in vertices.items())
    return yaml("weighted-constraint-graph", weighted), yaml(
        "constraint-graph", plain, f"vertices: {{{listed}}}\n"
    )


def chain(crossover: list[list[str]], count: int) -> str:
    """Crossovers in a row. The target needs the wire across them all, and each wire that crosses it."""
    edges: list[str] = []
    for number in range(count):
        ends = {"west": f"link{number}", "east": f"link{number + 1}"}
        for tail, _, head, weight, *_ in crossover:
            names = [ends.get(name, f"{name}_{number}") for name in (tail, head)]
            edges.append(f"{names[0]} -> {names[1]} {weight}")
        below = f"all{number - 1}" if number else "link0"
        edges += [f"and{number} -> {below} red", f"and{number} -> north_{number} red"]
        edges.append(f"all{number} -> and{number} blue")
    edges[-1] += " target"
    return yaml("weighted-constraint-graph", edges)


def main() -> None:
    for kinds in (["and", "or", "fanout", "fanout"], list(PORTS)):
        for seed in range(3):
            files = textbook(1000, kinds, seed)
            ours, theirs = (report(f"compile {write('graph.yaml', text)}") for text in files)
            assert (ours["reduction"], ours["kind"]) == ("weighted", theirs["kind"])
            ratio = cells(ours) / cells(theirs)
            print(
                f"1,000 vertices, {ours['kind']}: {cells(ours):,} cells; with kinds {cells(theirs):,}; {ratio:.3f}"
            )

    if "CELTIC_CORPUS" not in os.environ:
        print("CELTIC_CORPUS is not set, so the crossovers are left out.")
        return
    lines = (Path(os.environ["CELTIC_CORPUS"]) / "logic/crossover-across.yaml").read_text().splitlines()
    crossover = [line.split()[1:] for line in lines if "->" in line]
    for count in range(1, 21):
        board = report(f"verify {write('chain.yaml', chain(crossover, count))}")
        size = f"{board['width']} × {board['height']} = {cells(board):,} cells"
        print(
            f"{count} crossovers, {board['read']['edges']} edges: {size}; yes on both: {board['agree'] and board['board']}"
        )
