"""What the editor's server refuses. Every request goes to a server that the test has started."""

import gzip
import http.client
import json
import os
import re
import socket
import subprocess

import pytest
from conftest import PROGRAM

BOARD = "celtic: 1\nkind: board\nboard: |\n  ╶╴\n"
MOST_BODY_BYTES = 32 << 20
LEAVES = "the path leaves the folder"


def request(server, path, body=None, headers=None, method="POST"):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request(method, path, body, headers or {})
    response = connection.getresponse()
    text = response.read().decode()
    connection.close()
    return response, text


def call(server, what, headers=None, **body):
    response, text = request(server, f"/api/{what}?token={server.token}", json.dumps(body), headers)
    return response.status, json.loads(text)


def refusal(server, what, **body):
    status, reply = call(server, what, **body)
    assert status == 400, reply
    return reply["error"]


@pytest.fixture
def folder(tmp_path):
    """The editor's folder, which has a board in it and another beside it."""
    (tmp_path / "inside").mkdir()
    for path in "inside/board.yaml", "outside.yaml":
        (tmp_path / path).write_text(BOARD)
    return tmp_path / "inside"


@pytest.fixture
def server(serve, folder):
    return serve(folder=folder)


def test_it_listens_on_127_0_0_1_only_with_a_new_token_each_time(server, serve):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?token=[0-9a-f]{32}", server.url)
    assert serve().token != server.token
    descriptors = f"/proc/{server.process.pid}/fd"
    own = {os.readlink(f"{descriptors}/{number}") for number in os.listdir(descriptors)}
    with open(f"/proc/{server.process.pid}/net/tcp") as table:
        sockets = [line.split() for line in table]
    assert [row[1] for row in sockets if f"socket:[{row[9]}]" in own] == [f"0100007F:{server.port:04X}"]


@pytest.mark.parametrize("path", ["/", "/editor.js", "/editor.css", "/api/hello", "/api/save"])
def test_it_refuses_a_missing_or_wrong_token(server, folder, path):
    method = "POST" if path.startswith("/api/") else "GET"
    body = json.dumps({"name": "new.yaml", "text": BOARD}) if method == "POST" else None
    token = server.token
    for query in (
        "",
        "?token=",
        f"?token={token[:-1]}",
        f"?token={token}0",
        f"?token={'0' * 32}",
        f"?xtoken={token}",
    ):
        response, text = request(server, path + query, body, method=method)
        assert response.status == 403 and "token is missing or wrong" in text and token not in text
    assert not (folder / "new.yaml").exists()
    assert request(server, f"{path}?token={token}", body, method=method)[0].status == 200


def test_it_refuses_another_host(server):
    for host in "example.invalid", f"example.invalid:{server.port}", f"localhost:{server.port}", "127.0.0.1":
        status, reply = call(server, "files", {"Host": host})
        assert status == 403 and "Host" in reply["error"]
        assert request(server, f"/?token={server.token}", None, {"Host": host}, "GET")[0].status == 403


def test_it_refuses_another_origin(server, folder):
    own = f"http://127.0.0.1:{server.port}"
    for origin in (
        "null",
        "http://example.invalid",
        "http://127.0.0.1",
        f"{own}0",
        own.replace("http", "https"),
    ):
        status, reply = call(server, "save", {"Origin": origin}, name="new.yaml", text=BOARD)
        assert status == 403 and "Origin" in reply["error"]
    assert not (folder / "new.yaml").exists()
    assert call(server, "save", {"Origin": own}, name="new.yaml", text=BOARD)[0] == 200


def test_it_refuses_paths_that_leave_the_folder(server, folder, tmp_path):
    (folder / "link.yaml").symlink_to(tmp_path / "outside.yaml")
    (folder / "door").symlink_to(tmp_path)
    (folder / "dangling.yaml").symlink_to(tmp_path / "new.yaml")
    ways_out = ["../outside.yaml", "../new.yaml", "a/../../outside.yaml", str(tmp_path / "outside.yaml")]
    for name in [*ways_out, "link.yaml", "door/outside.yaml", "door/new.yaml", "a/../door/new/new.yaml"]:
        description = f"celtic: 1\nkind: figure\npanels: [{{board: {name}}}]\n"
        assert LEAVES in refusal(server, "open", name=name)
        assert LEAVES in refusal(server, "stamp", name=name)
        assert LEAVES in refusal(server, "save", name=name, text="lost")
        assert LEAVES in refusal(server, "preview", name="figure.yaml", text=description)
    for name in "..", "door", str(tmp_path):
        options = {"gadgets": name}
        assert LEAVES in refusal(server, "compile", name="f.cnf", text="p cnf 1 1\n1 0\n", options=options)
    assert "leads nowhere" in refusal(server, "save", name="dangling.yaml", text="lost")
    font = "celtic: 1\nkind: figure\nfont: ../outside.yaml\npanels: [{gadget: and}]\n"
    assert LEAVES in refusal(server, "preview", name="figure.yaml", text=font)

    assert "no folder" in refusal(server, "export", name="board.yaml", text=BOARD, out="../new.svg")
    (folder / "link.svg").symlink_to(tmp_path / "outside.yaml")
    assert LEAVES in refusal(server, "export", name="board.yaml", text=BOARD, out="link.svg", mayReplace=True)
    assert "letters and digits" in refusal(server, "keep", id="/../../new", state={})
    (folder / ".celtic-draft-link.json").symlink_to(tmp_path / "outside.yaml")
    assert "not a plain file" in refusal(server, "keep", id="link", state={})
    assert "not a plain file" in refusal(server, "draft", id="link")

    assert call(server, "files")[1]["files"] == ["board.yaml"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["inside", "outside.yaml"]
    assert (tmp_path / "outside.yaml").read_text() == BOARD


def test_it_follows_a_path_that_stays_inside(server, folder):
    (folder / "link.yaml").symlink_to("board.yaml")
    for name in "link.yaml", "figures/../board.yaml":
        assert call(server, "open", name=name)[1]["text"] == BOARD


def test_it_refuses_hidden_odd_and_huge_files(server, folder):
    os.mkfifo(folder / "pipe.yaml")
    (folder / "huge.yaml").write_text("#" * (8 << 20) + "\n")
    (folder / "bomb.yaml").write_bytes(gzip.compress(b"#" * (9 << 20)))
    (folder / "binary.aig").write_bytes(b"aig 3 2 0 1 1\n6\n\x02\x02")
    assert "hidden" in refusal(server, "save", name=".git/config", text="lost")
    assert "not a plain file" in refusal(server, "open", name="pipe.yaml")
    assert "not a plain file" in refusal(server, "save", name="", text="lost")
    assert "limit of 8388608" in refusal(server, "open", name="huge.yaml")
    assert "limit of 8388608" in refusal(server, "open", name="bomb.yaml")
    assert "binary" in refusal(server, "open", name="binary.aig")


def test_it_refuses_a_body_past_the_limit(server):
    path, body = f"/api/stamp?token={server.token}", b'{"name": "none.yaml"}'.ljust(MOST_BODY_BYTES)
    assert request(server, path, body)[0].status == 200
    # A list is sent in chunks, with no length stated first.
    for too_large in body + b" ", [body, b" "]:
        response, text = request(server, path, too_large)
        assert response.status == 413 and str(MOST_BODY_BYTES) in text
    # It does not wait for a body that is said to be too large.
    assert request(server, path, None, {"Content-Length": str(10**12)})[0].status == 413


def test_it_refuses_what_it_does_not_offer_and_goes_on(server):
    token = f"?token={server.token}"
    assert request(server, f"/board.yaml{token}", method="GET")[0].status == 404
    assert request(server, f"/api/unknown{token}", "{}")[0].status == 404
    assert request(server, f"/api/files{token}", method="GET")[0].status == 405
    for body in "", "[", '{"name": 1}', "[" * 10_000:
        response, text = request(server, f"/api/open{token}", body)
        assert response.status == 400 and "malformed" in text
    assert call(server, "open", name="board.yaml")[1]["text"] == BOARD


def test_the_page_may_load_nothing_from_elsewhere(server):
    response, _ = request(server, f"/?token={server.token}", method="GET")
    policy = response.getheader("Content-Security-Policy")
    for rule in (
        "default-src 'none'",
        "script-src 'self';",
        "frame-ancestors 'none'",
        "require-trusted-types-for",
    ):
        assert rule in policy
    assert response.getheader("Access-Control-Allow-Origin") is None


def test_a_save_needs_the_stamp_of_the_file_that_is_there(server, folder):
    stamp = call(server, "open", name="board.yaml")[1]["stamp"]
    theirs = BOARD.replace("╶╴", "┌┐")
    (folder / "board.yaml").write_text(theirs)
    for known in stamp, None:
        assert call(server, "save", name="board.yaml", text="mine", stamp=known) == (200, {"stamp": None})
    assert (folder / "board.yaml").read_text() == theirs


def test_it_hands_its_address_to_the_systems_opener(folder, tmp_path):
    heard, opener = tmp_path / "heard", tmp_path / "xdg-open"
    os.mkfifo(heard)
    opener.write_text(f'#!/bin/sh\necho "$1" > "{heard}"\n')
    opener.chmod(0o755)
    command = [PROGRAM, "--json", "edit"]
    with subprocess.Popen(command, cwd=folder, env={"PATH": str(tmp_path)}, stdout=subprocess.PIPE) as server:
        try:
            opened = subprocess.run(["cat", heard], capture_output=True, text=True, check=True, timeout=60)
            assert opened.stdout.strip() == json.loads(server.stdout.readline())["url"]
        finally:
            server.kill()


def test_the_command_names_what_stops_it(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        cases = [
            (["../outside.yaml"], LEAVES),
            (["."], "not a plain file"),
            (["--port", port], f"listen on port {port}"),
        ]
        for arguments, why in cases:
            command = [PROGRAM, "edit", "--no-open", *arguments]
            done = subprocess.run(
                command, cwd=folder, capture_output=True, text=True, check=False, timeout=60
            )
            assert done.returncode == 2 and why in done.stderr
