"""How long the viewer takes to open a page and to paint a frame, in headless Chromium. Usage: frames.py PAGE."""

import shutil
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

FRAME = """(scale) => {
    viewer.camera.zoom(scale / viewer.camera.wanted);
    const times = Array.from({ length: 21 }, () => {
        viewer.camera.pan(3, 2);
        const start = performance.now();
        viewer.painter.paint();
        return performance.now() - start;
    });
    return times.sort((a, b) => a - b)[10];
}"""

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_context(offline=True, viewport={"width": 1400, "height": 900}).new_page()
    start = time.perf_counter()
    page.goto(Path(sys.argv[1]).as_uri())
    page.wait_for_selector("body[data-ready]")
    print(f"the page opens in {time.perf_counter() - start:.2f} s")
    for scale in (0.8, 2, 4, 12, 40):
        print(f"a frame at {scale} pixels a cell: {page.evaluate(FRAME, scale):.1f} ms")
