"""The work of the other benchmarks, by this build and by the latest release, which `CELTIC_RELEASE` names.

The two take turns, and each keeps its least processor time.
"""

import os

from support import CELTIC, run

ROUNDS = 5

# Boards are made by the release, so that both solve the same ones.
SETUP = [
    "generate graph --family hard --vertices 120 --seed 2 -o hard.yaml",
    "generate graph --vertices 600 -o planted.yaml",
    "generate formula --variables 40 --clauses 170 -o formula.cnf",
    "generate formula --variables 9 --clauses 13 --positive -o positive.cnf",
    "generate circuit --inputs 4 --gates 1500 -o circuit.bench",
    "generate game --rows 3 --columns 4 -o game.yaml",
    "compile hard.yaml -o hard-board.yaml",
    "compile @instances/tutte.yaml --pieces tee -o tutte-board.yaml",
    "compile formula.cnf -o formula-board.yaml",
    "compile positive.cnf --players 2 -o claiming-board.yaml",
    "compile circuit.bench --inputs 0101 -o circuit-board.yaml",
    "compile @instances/dodecahedron.yaml -o small-board.yaml",
]

WORK = [
    "compile planted.yaml -o out.yaml",
    "compile formula.cnf -o out.yaml",
    "compile circuit.bench --inputs 0101 -o out.yaml",
    "simulate circuit-board.yaml",
    "knots circuit-board.yaml",
    "solve hard-board.yaml",
    "solve tutte-board.yaml",
    "solve formula-board.yaml",
    "solve claiming-board.yaml --threads 1",
    "solve game.yaml --threads 1",
    "perft @instances/standard.yaml --depth 4",
    "verify --exhaustive 5 --pieces cap,cross",
    "verify --random 200 --players 1",
    "table --size 4",
    "gadget check",
    "gadget search @gadgets/contracts/corner-switch.yaml",
    "render small-board.yaml -o out.png",
    "render small-board.yaml -o out.pdf",
    "render formula-board.yaml -o out.png --cell-pixels 1",
    "strip series --pieces tetrominoes --height 4",
    "tour count 6x6",
    "tour find 50x50x50",
]


def main() -> None:
    release = os.environ["CELTIC_RELEASE"]
    for arguments in SETUP:
        assert run(arguments, release).code == 0, arguments
    for arguments in WORK:
        rounds = [[run(arguments, program) for program in (release, CELTIC)] for _ in range(ROUNDS)]
        assert all(result.code == 0 for pair in rounds for result in pair), arguments
        before, now = (min(pair[side].processor_seconds for pair in rounds) for side in (0, 1))
        print(f"{arguments}: {now:.3f} s, and the release {before:.3f} s; {now / before:.2f}")
