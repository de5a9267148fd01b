"""The gadget searches of docs/search.md: VARIABLE, smaller built-in gadgets, and the open pairs of hands."""

import json

from support import PROJECT, run, write

BUILT_IN = ["and", "or", "fanout", "crossover", "lasso", "wire", "start", "sink", "off", "blocked"]
BUILT_IN += ["winning", "red-point", "strand-or", "strand-off", "dead-end", "terminal", "cap-dump"]

# The builder, the spoiler, and the largest boxes for a private switch and for a contested one.
HARD_PAIRS = [
    ("corner", "straight", "4x5", "4x5"),
    ("corner", "cross", "4x5", "4x5"),
    ("tee", "cap", "4x5", "4x5"),
    ("tee", "straight", "4x5", "4x5"),
    ("tee", "corner", "4x5", "4x5"),
]
OPEN_PAIRS = [
    ("cap", "straight", "9x9", "9x9"),
    ("cap", "corner", "9x9", "9x9"),
    ("cap", "cross", "9x9", "9x9"),
    ("straight", "cap", "9x9", "9x9"),
    ("straight", "straight", "9x9", "9x9"),
    ("straight", "cross", "9x9", "9x9"),
    ("cross", "cap", "9x9", "9x9"),
    ("cross", "straight", "9x9", "9x9"),
    ("cross", "tee", "9x9", "9x9"),
    ("cross", "cross", "9x9", "9x9"),
    ("corner", "corner", "9x9", "4x5"),
    ("tee", "tee", "9x9", "4x5"),
    ("corner", "cap", "4x5", "4x5"),
    ("tee", "cross", "4x5", "3x4"),
]


def search(label: str, contract: str, box: str) -> None:
    """Prints the size of the smallest gadget, or that none fits."""
    result = run(f"gadget search {contract} --box {box} --json")
    assert result.code == 0, f"{label}: {result.output}"
    found = json.loads(result.output)
    answer = f"none in {box}"
    if found["found"]:
        shown = json.loads(run(f"gadget show {write('found.yaml', found['file'])} --json").output)
        assert run("gadget check found.yaml").code == 0, label
        answer = f"smallest {shown['width']}x{shown['height']}"
    print(f"{label}: {answer}; {found['candidates']:,} grids, {result.processor_seconds:.2f} s", flush=True)


def with_hands(contract: str, builder: str, spoiler: str) -> str:
    """A copy of a file of gadgets/contracts, for other hands."""
    text = (PROJECT / f"gadgets/contracts/{contract}.yaml").read_text(encoding="utf-8")
    usual = "{blue: [corner], red: [straight]}"
    assert usual in text, contract
    return write("wish.yaml", text.replace(usual, f"{{blue: [{builder}], red: [{spoiler}]}}"))


def main() -> None:
    search("variable, its exact contract", "variable", "3x4")
    search("variable, the proof's needs", "@gadgets/contracts/variable.yaml", "11x11")
    for name in BUILT_IN:
        search(name, name, "6x6")
    for builder, spoiler, private, contested in HARD_PAIRS + OPEN_PAIRS:
        for contract, box in [
            ("private-switch", private),
            ("contested-switch", contested),
            ("variable", "4x4"),
        ]:
            search(f"{builder} against {spoiler}, {contract}", with_hands(contract, builder, spoiler), box)
