"""How long the editor takes from the end of an edit until it is checked and redrawn, in Chromium.

The clock runs in the page. It starts when the mouse button or the key comes in, and stops after the frame
that shows the findings. The draft is on disk by then too.
"""

import json
import os
import random
import shutil
import statistics
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from playwright.sync_api import Browser, Page, sync_playwright
from support import CELTIC, PROJECT, write

TARGET_MILLISECONDS = 100
EDITS = 15
SIDE = 30
SWITCHES = ["corner", "tee", "cap-straight", "cap-cross", "straight-cross"]

Cell = tuple[int, int]
Edit = Callable[[], None]

START_CLOCK = """() => {
  window.measured = new Promise((resolve) => {
    const before = app.sheet.text;
    let began = 0;
    const start = (event) => (began = event.timeStamp);
    for (const name of ["pointerup", "keydown"]) addEventListener(name, start, { capture: true });
    const watcher = new MutationObserver(() => {
      if (document.body.hasAttribute("data-busy") || app.sheet.text === before || !findings.isFresh) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    });
    watcher.observe(document.body, { attributeFilter: ["data-busy"] });
  });
}"""

POINT_OF_CELL = """([row, column]) => {
  const { left, top } = gridEditor.view.canvas.getBoundingClientRect();
  const [x, y] = gridEditor.view.middle({ row, column });
  return [left + x / devicePixelRatio, top + y / devicePixelRatio];
}"""


def board(header: str, share: float, first_row: int = 0) -> str:
    """A board on which that share of the neighbouring cells are joined, from one row up."""
    chance = random.Random(1)
    sides = [[0] * SIDE for _ in range(SIDE)]
    for row in range(first_row, SIDE):
        for column in range(SIDE):
            if row + 1 < SIDE and chance.random() < share:
                sides[row][column] |= 1
                sides[row + 1][column] |= 4
            if column + 1 < SIDE and chance.random() < share:
                sides[row][column] |= 2
                sides[row][column + 1] |= 8
    rows = ["".join(f"{cell:x}" if cell else "." for cell in row) for row in reversed(sides)]
    return f"celtic: 1\n{header}\nboard: |\n" + "".join(f"  {row}\n" for row in rows)


@contextmanager
def opened(browser: Browser, file: str) -> Iterator[Page]:
    with subprocess.Popen([CELTIC, "--json", "edit", "--no-open", file], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            page = browser.new_page(viewport={"width": 1400, "height": 900})
            page.goto(json.loads(server.stdout.readline())["url"])
            page.wait_for_selector("body:not([data-busy])")
            yield page
            page.close()
        finally:
            server.kill()


def drag(page: Page, cells: list[Cell]) -> None:
    first, *rest = [page.evaluate(POINT_OF_CELL, cell) for cell in cells]
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point)
    page.mouse.up()


def wire_edits(page: Page) -> Iterator[Edit]:
    """Joins or parts two neighbouring cells, which keeps the board legal."""
    chance = random.Random(2)
    for _ in range(2 * EDITS):
        row, column = chance.randrange(1, SIDE), chance.randrange(SIDE - 1)
        yield partial(drag, page, [(row, column), (row, column + 1)])


def erasures(page: Page) -> Iterator[Edit]:
    """Empties a cell, and undoes that. The first breaks the contract, and the second has all of it proved."""
    grid = page.evaluate("app.sheet.model.grid")
    filled = [divmod(index, grid["width"]) for index, cell in enumerate(grid["cells"]) if cell]
    page.get_by_role("button", name="Erase").click()
    for cell in random.Random(3).choices(filled, k=EDITS):
        yield partial(drag, page, [cell])
        yield partial(page.keyboard.press, "Control+z")


def measure(browser: Browser, title: str, file: str, edits: Callable[[Page], Iterator[Edit]]) -> list[float]:
    times: list[float] = []
    with opened(browser, file) as page:
        for edit in edits(page):
            page.evaluate(START_CLOCK)
            edit()
            times.append(page.evaluate("window.measured"))
    print(f"{title:40} {len(times):5} {statistics.median(times):9.0f} {max(times):9.0f}", flush=True)
    return times


def main() -> None:
    boards = {
        "board, half of its sides open": board("kind: board", 0.5),
        "board, most of its sides open": board("kind: board", 0.85),
        "board, all of its sides open": board("kind: board", 1),
        "simulation with 30 starts": board("kind: simulation\nlength: 100", 0.1, first_row=2),
    }
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        only_this_machine = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=path, args=[only_this_machine])
        print(f"{'':40} edits median ms  worst ms")
        cases = [
            measure(browser, f"{SIDE} × {SIDE} {title}", write(f"board-{number}.yaml", text), wire_edits)
            for number, (title, text) in enumerate(boards.items())
        ]
        for name in (f"{hand}-switch" for hand in SWITCHES):
            file = write(f"{name}.yaml", (PROJECT / f"gadgets/{name}.yaml").read_text(encoding="utf-8"))
            cases.append(measure(browser, name, file, erasures))
    times = [time for case in cases for time in case]
    late = sum(time > TARGET_MILLISECONDS for time in times)
    print(f"{late} of {len(times)} edits took over {TARGET_MILLISECONDS} ms, the slowest {max(times):.0f}.")
