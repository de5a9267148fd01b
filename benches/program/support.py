"""Running the whole program, and measuring it from outside."""

import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parents[2]
CELTIC = os.environ["CELTIC"]


@dataclass
class Run:
    code: int
    seconds: float
    processor_seconds: float
    megabytes: float
    output: str


def run(arguments: str, program: str = CELTIC) -> Run:
    """Runs the program in the current folder. A word that begins with @ is a path in the project."""
    words = [str(PROJECT / word[1:]) if word.startswith("@") else word for word in arguments.split()]
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        child = subprocess.Popen([program, *words], stdout=output, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read().decode()
    return Run(child.returncode, seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, text)


def report(arguments: str) -> Any:
    """The JSON of a command that must answer."""
    result = run(f"{arguments} --json")
    assert result.code == 0, f"{arguments}: {result.output}"
    return json.loads(result.output)


def cells(board: Any) -> int:
    return int(board["width"] * board["height"])


def write(name: str, text: str) -> str:
    Path(name).write_text(text, encoding="utf-8")
    return name


def yaml(kind: str, edges: list[str], keys: str = "") -> str:
    return f"celtic: 1\nkind: {kind}\n{keys}edges:\n" + "".join(f"  - {edge}\n" for edge in edges)


def ladder(vertices: int) -> list[tuple[int, int]]:
    rails = [(vertex, vertex + 2) for vertex in range(vertices - 2)]
    return rails + [(vertex, vertex + 1) for vertex in range(0, vertices, 2)]
