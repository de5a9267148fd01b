"""The gadget searches of docs/search.md: VARIABLE, smaller built-in gadgets, and the open pairs of hands."""

import json

from support import PROJECT, run, write

BUILT_IN = ["and", "or", "fanout", "crossover", "lasso", "winning", "red-point", "strand-off", "plain"]
BUILT_IN += ["corner-switch", "tee-switch", "dead-end", "terminal", "cap-dump"]

# The builder, the spoiler, and the largest boxes for a private switch, a contested one and a VARIABLE.
HARD_PAIRS = [
    ("corner", "straight", "11x11", "11x11", "11x11"),
    ("corner", "cross", "11x11", "11x11", "11x11"),
    ("tee", "cap", "11x11", "11x11", "11x11"),
    ("tee", "straight", "11x11", "11x11", "11x11"),
    ("tee", "corner", "11x11", "11x11", "11x11"),
]
OPEN_PAIRS = [
    ("cap", "straight", "9x9", "9x9", "4x4"),
    ("cap", "corner", "9x9", "9x9", "4x4"),
    ("cap", "cross", "9x9", "9x9", "4x4"),
    ("straight", "cap", "9x9", "9x9", "4x4"),
    ("straight", "straight", "9x9", "9x9", "4x4"),
    ("straight", "cross", "9x9", "9x9", "4x4"),
    ("cross", "cap", "9x9", "9x9", "4x4"),
    ("cross", "straight", "9x9", "9x9", "4x4"),
    ("cross", "tee", "9x9", "9x9", "4x4"),
    ("cross", "cross", "9x9", "9x9", "3x4"),
    ("corner", "corner", "9x9", "9x9", "4x4"),
    ("tee", "tee", "9x9", "9x9", "4x4"),
    ("corner", "cap", "4x4", "9x9", "4x4"),
    ("tee", "cross", "4x4", "9x9", "4x4"),
]
RACES = [
    ("cap", "straight", "3x4"),
    ("cap", "corner", "3x5"),
    ("cap", "cross", "6x6"),
    ("straight", "cross", "6x6"),
    ("tee", "cross", "3x5"),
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
    for box in ["3x4", "4x4"]:
        search("a variable of two corners", "@gadgets/contracts/two-corner-variable.yaml", box)
    for name in BUILT_IN:
        search(name, name, "12x12")
    for builder, spoiler, *boxes in HARD_PAIRS + OPEN_PAIRS:
        for contract, box in zip(["private-switch", "contested-switch", "variable"], boxes, strict=True):
            search(f"{builder} against {spoiler}, {contract}", with_hands(contract, builder, spoiler), box)
    for blue, red, box in RACES:
        search(f"{blue} against {red}, race-switch", with_hands("race-switch", blue, red), box)
