"""Remakes editor.png, with the Python that `.ci/install` sets up. CELTIC names the program."""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1] / "tests/outside"))


def main() -> None:
    from browsers import DESKTOP, Browsers
    from conftest import PROGRAM, ROOT
    from editing import Editor, Server

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        shutil.copy(ROOT / "gadgets/tee-switch.yaml", folder)
        browsers, server = Browsers(playwright, Path(folder)), Server(PROGRAM, folder, "tee-switch.yaml")
        try:
            page = browsers.new_context("chromium", DESKTOP, dark=False).new_page()
            page.set_viewport_size({"width": 1320, "height": 660})
            editor = Editor(page, server)
            editor.tick("The hand corner")
            editor.page.locator("#side").evaluate("side => side.scrollTo(0, 0)")
            editor.page.mouse.move(0, 0)
            editor.page.screenshot(path=HERE / "editor.png")
        finally:
            server.stop()
            browsers.close()


main()
