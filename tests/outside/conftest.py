"""Fixtures for the checks that need outside tools. `.ci/run` installs the tools and runs them."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("CELTIC", ROOT / "target/debug/celtic")).resolve()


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
def browser():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "Chromium is not on PATH; install it, or name it in CHROMIUM"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """An offline page, which fails the test if a script throws or anything is fetched."""
    context = browser.new_context(offline=True, viewport={"width": 1200, "height": 800})
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on(
        "request",
        lambda request: request.url.startswith(("file:", "data:", "blob:")) or faults.append(request.url),
    )
    yield page
    context.close()
    assert faults == []
