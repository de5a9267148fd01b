"""Circuits that ABC has rewritten in its own dialects must keep their outputs."""

import itertools
import subprocess

import pytest

CIRCUIT = """\
INPUT(a)
INPUT(b)
INPUT(c)
INPUT(d)
OUTPUT(z)
picked = MUX(a, b, c)
odd = LUT 0x2 (picked, d)
both = AND(a, d)
z = OR(odd, both)
"""

REWRITES = {
    "gates.bench": "strash; write_bench -l gates.bench",
    "tables.bench": "strash; if -K 4; write_bench tables.bench",
    "named.aig": "strash; write_aiger -s named.aig",
    "extended.aig": "strash; &get -n; &if -K 3; &w extended.aig",
}


def outputs(celtic, file):
    rows = ("".join(bits) for bits in itertools.product("01", repeat=4))
    return [celtic("verify", file, "--inputs", row)["source"] for row in rows]


@pytest.mark.parametrize("file", REWRITES)
def test_a_rewritten_circuit_has_the_same_outputs(celtic, tmp_path, file):
    (tmp_path / "first.bench").write_text(CIRCUIT)
    script = f"read_bench first.bench; {REWRITES[file]}"
    subprocess.run(["berkeley-abc", "-c", script], cwd=tmp_path, capture_output=True, check=True)
    before = outputs(celtic, "first.bench")
    assert True in before and False in before
    assert outputs(celtic, file) == before
