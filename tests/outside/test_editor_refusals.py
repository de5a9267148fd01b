"""The server's refusals as a browser meets them. `test_editor_server.py` has every variant of each."""

import http.server
import threading
import urllib.error
import urllib.request
from contextlib import contextmanager

from playwright.sync_api import expect

BOARD = "celtic: 1\nkind: board\nboard: |\n  ╶╴\n"


@contextmanager
def neighbour(answer):
    """A second server on 127.0.0.1, whose every page is what `answer` makes of the request."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            page = answer(self)
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(page)

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def test_an_address_without_the_token_shows_why_and_no_editor(page, serve):
    server = serve()
    for address in server.url.partition("?")[0], server.url[:-1]:
        page.goto(address)
        expect(page.locator("body")).to_contain_text("the token is missing or wrong")


def test_another_host_is_refused(page, serve):
    server = serve()

    def pass_on(request):
        """As a tunnel from another port would, with the Host that the browser gave."""
        passed = urllib.request.Request(server.url, headers={"Host": request.headers["Host"]})
        try:
            return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(passed).read()
        except urllib.error.HTTPError as refusal:
            return refusal.read()

    with neighbour(pass_on) as address:
        page.goto(address)
        expect(page.locator("body")).to_contain_text("the Host is not the editor's")


def test_a_page_of_another_origin_is_refused_even_with_the_token(page, serve, tmp_path):
    server = serve()
    # Sent as plain text, the field's name and value make the JSON of a call to save.
    form = f"""<form method="post" enctype="text/plain" action="{server.url.replace("/?", "/api/save?")}">
        <input name='{{"name": "new.yaml", "text": "' value='"}}'><button>Send</button></form>"""
    with neighbour(lambda _: form.encode()) as address:
        page.goto(address)
        page.click("button")
        expect(page.locator("body")).to_contain_text("the Origin is not the editor's")
    assert list(tmp_path.iterdir()) == []


def test_the_page_says_why_a_path_or_a_body_is_refused_and_goes_on(edit, serve, tmp_path):
    (tmp_path / "inside").mkdir()
    for name in "outside.yaml", "inside/board.yaml", "inside/.hidden.yaml":
        (tmp_path / name).write_text(BOARD)
    editor = edit(server=serve(folder=tmp_path / "inside"))
    for name, why in ("../outside.yaml", "the path leaves the folder"), (".hidden.yaml", "hidden files"):
        editor.click("Open by name…")
        editor.fill("File name", name)
        editor.says("#notice", why)

    # A field would take minutes to lay out so much, so the page's own call is given it.
    editor.page.evaluate("attempt(() => call('stamp', {name: 'x'.repeat(32 << 20)}))")
    editor.says("#notice", "past the limit of 33554432 bytes")
    editor.click("board.yaml")
    editor.says("#verdict", "1 knot")
