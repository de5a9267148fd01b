"""What the tests of the knight's tour page share."""

from pathlib import Path

SAMPLES = Path(__file__).resolve().parents[1] / "samples/tour-1"
GAME = SAMPLES / "game.yaml"


def pool(page):
    """The table on the page, in the form of the program's JSON."""
    rows = page.eval_on_selector_all(
        "#pool tr", "rows => rows.map(r => [...r.cells].map(c => c.textContent))"
    )
    return [
        {
            "cell": [int(word) for word in cell.split()],
            "end": end,
            "cos": int(cos),
            "nfc": int(nfc),
            "ltm": int(ltm),
        }
        for cell, end, cos, nfc, ltm in rows
    ]


def save(page, path):
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(path)
    return path


def enter(page, field, text):
    page.fill(field, text)
    page.press(field, "Enter")


def spot(page, cell):
    """Where the view shows a cell."""
    at, frame = page.evaluate("cell => view.project(cell)", cell), page.locator("#view").bounding_box()
    return frame["x"] + at["x"], frame["y"] + at["y"]


def picture(page):
    return page.evaluate("view.canvas.toDataURL()")
