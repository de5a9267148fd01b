"""The editor: the first visit, files, and losing no work."""

import json
import shutil

from conftest import ROOT

MARKUP = "<img src=x onerror=\"document.title='run'\"></textarea><b>&amp;"


def erase(editor, cell):
    editor.click("Erase")
    editor.drag(cell)
    return editor.text()


def test_a_first_visit_offers_things_to_try_and_writes_nothing(edit, tmp_path):
    editor = edit()
    outcomes = {
        "Break a gadget": "The contract holds",
        "See a cheat": "The contract is broken",
        "Compile a graph": "It compiles to a simulation",
        "Solve a puzzle": "Close a knot",
        "Play Celtic!": "Blue to move",
        "Make a figure": "kind: figure",
    }
    assert editor.page.locator(".card strong").all_inner_texts() == list(outcomes)
    for title, outcome in outcomes.items():
        editor.page.get_by_role("button", name=title).click()
        editor.says("#side", outcome)
        assert editor.page.inner_text("#tip span")
        editor.click("Files")
    editor.click("tee-switch")
    editor.says("#verdict", "The contract holds")
    assert list(tmp_path.iterdir()) == []


def test_a_file_that_is_not_there_is_begun(edit, serve, celtic, tmp_path):
    editor = edit(server=serve("boards/new.yaml"))
    editor.says("#start", "boards/new.yaml is new")
    editor.click("Puzzle")
    editor.drag((0, 0), (0, 3))
    editor.page.reload()
    editor.says("#standing", "changed")
    editor.settle()
    assert len(list(tmp_path.glob(".celtic-draft-*"))) == 1
    editor.choose("Use", "any")
    editor.press("Control+s")
    editor.says("#standing", "saved")
    assert celtic("solve", "boards/new.yaml")["answer"] is True


def test_a_reload_and_a_stopped_server_lose_no_work(edit, serve, open_page, tmp_path):
    editor = edit("instances/puzzle.yaml")
    saved, changed = editor.text(), erase(editor, (3, 1))
    editor.page.reload()
    editor.says("#standing", "changed")
    assert editor.text() == changed != saved
    editor.settle()

    # Another browser knows nothing but what is in the folder.
    editor.server.stop()
    editor.says("#lost", "The editor has stopped")
    later = edit(page=open_page(), server=serve("puzzle.yaml"))
    later.says("#tip", "your unsaved work")
    assert later.text() == changed and (tmp_path / "puzzle.yaml").read_text() == saved
    later.press("Control+s")
    assert [path.name for path in tmp_path.iterdir()] == ["puzzle.yaml"]
    assert (tmp_path / "puzzle.yaml").read_text() == changed


def test_a_change_that_finds_the_server_gone_is_carried_to_the_next(edit, serve, tmp_path):
    editor = edit("instances/puzzle.yaml")
    editor.click("Erase")
    editor.page.mouse.move(*editor.at((3, 1)))
    editor.page.mouse.down()
    following = serve()
    editor.server.stop()
    editor.page.mouse.up()
    editor.says("#lost", "The editor has stopped")
    editor.fill("The new address", "http://example.invalid/?token=1")
    editor.says("#notice", "Paste the whole address")
    editor.page.fill("#address", following.url)
    editor.button("Go on there").click()
    editor.page.wait_for_selector("#lost", state="detached")
    editor.says("#standing", "changed")
    editor.click("Save")
    assert "board: |\n  ....\n  ╵.│.\n" in (tmp_path / "puzzle.yaml").read_text()


def test_a_file_changed_on_disk_loses_neither_version(edit, tmp_path):
    editor, file = edit("instances/puzzle.yaml"), tmp_path / "puzzle.yaml"
    file.write_text(editor.text().replace("length: 10", "length: 9"))
    editor.says("#verdict", "L = 9")

    mine, theirs = erase(editor, (3, 1)), file.read_text().replace("length: 9", "length: 8")
    file.write_text(theirs)
    editor.says("#changed", "has changed on disk")
    editor.click("Save", "Cancel")
    assert file.read_text() == theirs
    editor.click("Save mine", "Replace it")
    assert file.read_text() == mine
    editor.click("Files", "puzzle-replaced.yaml")
    assert editor.text() == theirs

    editor.click("Files")
    editor.page.get_by_label("In this folder").get_by_text("puzzle.yaml").click()
    editor.says("#standing", "saved")
    editor.settle()
    mine = erase(editor, (1, 1))
    file.write_text(theirs)
    editor.click("Take the disk's")
    editor.says("#verdict", "L = 8")
    assert mine in [
        json.loads(draft.read_text())["version"]["text"] for draft in tmp_path.glob(".celtic-draft-*")
    ]


def test_a_failed_save_is_said_to_have_failed_and_a_draft_can_be_discarded(edit, tmp_path):
    editor = edit("instances/puzzle.yaml")
    erase(editor, (3, 1))
    editor.click("Save as")
    editor.fill("File name", "../elsewhere.yaml")
    editor.says("#notice", "the path leaves the folder")
    editor.says("#standing", "changed")
    editor.click("Files", "Discard puzzle.yaml", "Discard")
    assert [path.name for path in tmp_path.iterdir()] == ["puzzle.yaml"]


def test_long_work_shows_progress_and_is_cancelled(edit):
    editor = edit("instances/standard.yaml")
    editor.button("Solve").click()
    editor.says("#jobs", "Solving")
    editor.says("#jobs", "positions")
    # The page is idle again only once the server has given the work up.
    editor.click("Cancel")
    editor.says("#unanswered", "Unknown: it was cancelled")
    assert editor.page.locator("#answer-found").count() == 0


def test_a_file_as_another_system_saves_it_opens(edit, serve, tmp_path):
    text = (ROOT / "instances/puzzle.yaml").read_text()
    (tmp_path / "windows.yaml").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    editor = edit(server=serve("windows.yaml"))
    editor.says("#standing", "saved")
    assert editor.text() == text


def test_users_text_stays_text(edit, serve, tmp_path):
    name = "<i onmouseover=x>&amp;.yaml"
    shutil.copy(ROOT / "instances/claiming.yaml", tmp_path / name)
    editor = edit(server=serve())
    editor.click(name)
    editor.click_item("x")
    editor.fill("Name", MARKUP)
    editor.says("#graph", MARKUP)
    editor.click("Verify")
    editor.says("#verdict", f"Blue's winning first claims: {MARKUP}")
    editor.click("Text")
    editor.page.fill("#text", f"celtic: 1\nkind: {json.dumps(MARKUP)}")
    editor.says("#verdict", MARKUP)
    editor.click("Files")
    editor.says("#start", name)
    assert editor.page.locator("img, b, i").count() == 0
    assert editor.page.title() == f"• {name} · Celtic! editor"


def test_the_stored_samples_open(edit, serve, tmp_path):
    samples = ROOT / "tests/samples/editor-1"
    shutil.copy(samples / "draft.json", tmp_path / ".celtic-draft-sample.json")
    shutil.copy(samples / "places.yaml", tmp_path)
    editor = edit(server=serve("ring.yaml"))
    editor.says("#verdict", "A puzzle of 3 × 2 cells, L = 6")
    editor.click("Play")
    editor.says("#side", "1 move so far")
    editor.click("Figure")
    editor.says("#description", "caption: Ring")

    editor.click("Files", "places.yaml")
    (ax, ay), (bx, by), (cx, cy) = map(editor.item, "abc")
    assert [round(pixels) for pixels in (bx - ax, by - ay, cx - ax, cy - ay)] == [200, 0, 50, -150]
