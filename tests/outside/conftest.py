"""Fixtures for the checks that need outside tools. `.ci/run` installs the tools and runs them.

The program is `target/debug/celtic`, or the one named in CELTIC.

Browser tests
-------------
A test that takes `page` or `open_page` runs twice, in Chromium and in Firefox. `-k chromium` or `-k firefox`
picks one, and `browser_name` tells a test which it is in. The browsers are the stock ones, found on PATH or
named in CHROMIUM and FIREFOX. Neither can look up a host's name.

    def test_a_drawing(page, fingers, tmp_path):
        page.goto((tmp_path / "page.html").as_uri())  # or "http://127.0.0.1:PORT/..."
        page.click("#draw")                           # Playwright's page, with its mouse and keyboard
        fingers(page).drag((100, 100), (200, 100))
        expect(page.locator("#status")).to_have_text("1 wire")

page       A 1200 x 800 page, with storage of its own. The test fails if a script throws, or if anything is
           fetched that is neither local (file:, data:, blob:) nor on 127.0.0.1.
open_page  Opens more of those: `open_page(PHONE, dark=True)`. A size is `(width, height)`; DESKTOP, PHONE and
           PHONE_SIDEWAYS are in `browsers.py`. For a second tab with the same storage, give `beside=page`.
fingers    `fingers(page)` gives real touches: `tap`, `drag`, `pinch` and, for anything else, `trace`. Use it
           in place of `page.tap` and `page.touchscreen`, which silently do nothing in Firefox.

Firefox is driven through WebDriver BiDi. Clicks, keys, the wheel, downloads, file choosers, `page.clock`,
`set_viewport_size` and screenshots work as in Chromium. `page.emulate_media` does not, so ask for `dark` when
the page is opened.
"""

import json
import os
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from browsers import DESKTOP, Browsers
from editing import Editor, Server
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("CELTIC", ROOT / "target/debug/celtic")).resolve()
# Tests wait on conditions, so only a fault makes one wait this many milliseconds.
PATIENCE = 60_000
# A notice goes after a few seconds, and on a busy machine a test could miss it.
LASTING_NOTICES = """{
  const later = setTimeout;
  window.setTimeout = (action, delay, ...rest) => later(action, delay >= 3000 ? 100 * delay : delay, ...rest);
}"""

expect.set_options(timeout=PATIENCE)


@pytest.fixture
def instances():
    return ROOT / "instances"


@pytest.fixture
def celtic(tmp_path):
    """Runs the program with --json in the test's folder, and gives what it printed."""

    def run(*arguments, code=0):
        done = subprocess.run(
            [PROGRAM, "--json", *map(str, arguments)],
            cwd=tmp_path,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == code, done.stderr
        return json.loads(done.stdout) if code == 0 else done.stderr

    return run


@pytest.fixture
def celtic_text(tmp_path):
    """Runs the program in the test's folder, and gives its text. It must have no warning."""

    def run(*arguments):
        done = subprocess.run(
            [PROGRAM, *map(str, arguments)], cwd=tmp_path, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0 and "warning" not in done.stderr, done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def browsers(tmp_path_factory):
    with sync_playwright() as playwright:
        browsers = Browsers(playwright, tmp_path_factory.mktemp("browsers"))
        yield browsers
        browsers.close()


@pytest.fixture(params=["chromium", "firefox"])
def browser_name(request):
    return request.param


@pytest.fixture
def open_page(browsers, browser_name):
    contexts, faults = [], []

    def check(request):
        address = urlsplit(request.url)
        if address.scheme not in ("file", "data", "blob") and address.hostname != "127.0.0.1":
            faults.append(f"fetched {request.url}")

    def run(size=DESKTOP, dark=False, beside=None):
        if beside is None:
            contexts.append(browsers.new_context(browser_name, size, dark))
            contexts[-1].add_init_script(LASTING_NOTICES)
        page = (beside.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", check)
        return page

    yield run
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def show(celtic, tmp_path, request, browser_name):
    """Opens the viewer that `render` writes for some arguments, in `page` or in the one given as `on`."""

    def render(*arguments, on=None, link=""):
        page = on or request.getfixturevalue("page")
        celtic("render", *arguments, "-o", "page.html")
        page.goto((tmp_path / "page.html").as_uri() + link)
        page.wait_for_selector("body[data-ready]")
        return page

    return render


@pytest.fixture
def start(celtic, tmp_path, request, browser_name):
    """Opens the knight's tour page on a box or a file, in `page` or in the one given as `on`."""

    def run(position, on=None):
        page = on or request.getfixturevalue("page")
        celtic("tour", "page", position, "-o", "page.html")
        page.goto((tmp_path / "page.html").as_uri())
        return page

    return run


@pytest.fixture
def fingers(browsers):
    return browsers.fingers


@pytest.fixture
def serve(tmp_path):
    """Starts servers in the test's folder, or in another."""
    servers = []

    def run(*arguments, folder=tmp_path):
        servers.append(Server(PROGRAM, folder, *arguments))
        return servers[-1]

    yield run
    for server in servers:
        server.stop()


@pytest.fixture
def edit(page, serve, tmp_path):
    """Opens the editor: on its first page, on a copy of one of the project's files, or on a given server."""

    def run(file=None, page=page, server=None):
        if file is None:
            return Editor(page, server or serve())
        return Editor(page, serve(Path(shutil.copy(ROOT / file, tmp_path)).name))

    return run
