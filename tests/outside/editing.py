"""Starting `celtic edit`, and working its page as a person does."""

import json
import re
import shlex
import subprocess
from urllib.parse import urlsplit

from playwright.sync_api import expect

# Each canvas, and the view that draws on it.
VIEWS = {"drawing": "gridEditor", "result": "findings", "table": "player", "crop": "studio"}


class Server:
    def __init__(self, program, folder, *arguments):
        command = [program, "--json", "edit", "--no-open", *map(str, arguments)]
        self.process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
        self.url = json.loads(self.process.stdout.readline())["url"]
        self.port = urlsplit(self.url).port
        self.token = urlsplit(self.url).query.removeprefix("token=")

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Editor:
    """Each action waits until the page has nothing left to do."""

    def __init__(self, page, server):
        self.page, self.server = page, server
        page.goto(server.url)
        self.settle()

    def settle(self):
        self.page.wait_for_selector("body:not([data-busy])", state="attached")

    def button(self, name):
        # A question lies over the page, and its buttons may have the same names.
        return self.page.locator("dialog[open], body:not(:has(dialog[open]))").get_by_role(
            "button", name=name, exact=True
        )

    def click(self, *names):
        for name in names:
            self.button(name).click()
            self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def fill(self, label, value, then="Enter"):
        """Types over a field. Firefox reports no change for a value that Playwright's own `fill` sets."""
        self.page.get_by_label(label, exact=True).click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.type(str(value))
        self.press(then)

    def choose(self, label, value):
        self.page.get_by_label(label, exact=True).select_option(value)
        self.settle()

    def tick(self, label):
        self.page.get_by_label(label, exact=True).click()
        self.settle()

    def says(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def text(self):
        """The file as it would be saved."""
        return self.page.evaluate("app.sheet.text")

    def grid(self):
        """The rows of its board or its gadget, top first."""
        return [
            row.strip()
            for row in re.search(r"(?:board|grid): \|\n((?:  .*\n)+)", self.text())[1].splitlines()
        ]

    def at(self, cell, canvas="drawing"):
        """The point in the window of a cell's middle."""
        return self.page.evaluate(
            f"""([row, column]) => {{
              const {{ view }} = {VIEWS[canvas]}, {{ left, top }} = view.canvas.getBoundingClientRect();
              view.camera.resize();
              const [x, y] = view.middle({{ row, column }});
              return [left + x / devicePixelRatio, top + y / devicePixelRatio];
            }}""",
            cell,
        )

    def colour(self, cell, canvas="drawing"):
        """The pixel that is painted at a cell's middle, or between cells if its numbers are fractions."""
        return self.page.evaluate(
            f"""async ([row, column]) => {{
              await new Promise(requestAnimationFrame);
              const {{ view }} = {VIEWS[canvas]};
              return [...view.painter.context.getImageData(...view.middle({{ row, column }}), 1, 1).data];
            }}""",
            cell,
        )[:3]

    def drag_between(self, points, button="left"):
        first, *rest = [(round(x), round(y)) for x, y in points]
        self.page.mouse.move(*first)
        self.page.mouse.down(button=button)
        for point in rest:
            self.page.mouse.move(*point)
        self.page.mouse.up(button=button)
        self.settle()

    def drag(self, *cells, canvas="drawing", button="left"):
        """Through the middles of some cells. With one it is a click."""
        self.drag_between([self.at(cell, canvas) for cell in cells], button)

    def item(self, name):
        """The point of a vertex, or of the middle of an edge such as `a → b`."""
        box = self.page.locator(f'#graph [aria-label="{name}"] circle').first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click_item(self, *names):
        for name in names:
            self.drag_between([self.item(name)])

    def save_as(self, name):
        self.click("Save as")
        self.fill("File name", name)
        self.says("#notice", f"Saved {name}")


def move(editor, placement):
    editor.drag((placement["row"], placement["column"]), canvas="table")
    editor.click(f"{placement['owner']} {placement['piece']}")


def export(editor, celtic, folder, extension):
    """Exports, and checks that the command that the page shows makes the same bytes."""
    editor.choose("Format", extension)
    editor.click("Export…", "Export")
    program, *command, figure = shlex.split(editor.page.inner_text("#exported pre"))
    assert (program, command[0], command[-1]) == ("celtic", "render", "-o") and figure.endswith(extension)
    celtic(*command, f"again.{extension}")
    assert (folder / figure).read_bytes() == (folder / f"again.{extension}").read_bytes()
    return (folder / figure).read_bytes()
