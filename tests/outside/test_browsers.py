"""The harness itself: what `conftest.py` promises holds in both browsers."""

import functools
import http.server
import threading

import pytest
from browsers import PHONE
from playwright.sync_api import expect

RECORDER = """<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<body style="margin: 0"><button onclick="this.textContent = 'pressed'">press</button>
<div style="height: 600px; touch-action: none"></div><script>
const seen = [];
for (const type of ["pointerdown", "pointerup"]) {
  document.querySelector("div").addEventListener(type, (e) => seen.push([type, e.pointerType, e.isTrusted, e.clientX]));
}
</script>"""


@pytest.fixture
def address(tmp_path):
    (tmp_path / "index.html").write_text(RECORDER)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_a_served_page_is_dark_narrow_and_touched(open_page, fingers, address):
    page = open_page(PHONE, dark=True)
    page.goto(address)
    assert page.evaluate("[innerWidth, matchMedia('(prefers-color-scheme: dark)').matches]") == [390, True]
    fingers(page).tap("button")
    expect(page.locator("button")).to_have_text("pressed")
    fingers(page).pinch((200, 300), 40, 200)
    touches = [("pointerdown", 180), ("pointerdown", 220), ("pointerup", 100), ("pointerup", 300)]
    assert sorted(page.evaluate("seen")) == [[kind, "touch", True, x] for kind, x in touches]


def test_only_a_tab_beside_a_page_shares_its_storage(page, open_page, address):
    page.goto(address)
    page.evaluate("localStorage.note = 'kept'")
    beside, apart = open_page(beside=page), open_page()
    for other in (beside, apart):
        other.goto(address)
    assert [other.evaluate("localStorage.note") for other in (beside, apart)] == ["kept", None]
