"""The knight's tour page, played in both browsers and compared with the program."""

import random

import pytest
from playwright.sync_api import expect
from tour_page import GAME, SAMPLES, enter, picture, pool, save, spot


def test_figure_5_has_the_programs_scores_and_saves_the_same_bytes(celtic, page, start, tmp_path):
    start(GAME)
    assert pool(page) == celtic("tour", "pool", GAME)["pool"]
    assert page.locator("#layers .shared").get_attribute("title") == "(2,3,2)"
    page.click("#hint")
    expect(page.locator("#message")).to_have_text("Hint: (1,1,3), backward end.")
    expect(page.locator("#pool .chosen")).to_contain_text("1 1 3")
    assert save(page, tmp_path / "saved.yaml").read_text() == GAME.read_text()


@pytest.mark.parametrize("sides", ["5x4x3", "6x7", "2x3x6"])
def test_a_random_game_has_the_programs_scores_throughout(celtic, page, start, tmp_path, sides):
    start(sides)
    chance, path, ends = random.Random(sides), tmp_path / "game.yaml", set()
    page.click("#layers [data-step='2 2 1']")
    for _ in range(12):
        rows = pool(page)
        # Or two quick clicks in one place would be a double click.
        page.keyboard.press("Shift")
        if rows and (chance.random() < 0.85 or page.evaluate("game.steps.length") == 1):
            row = chance.randrange(len(rows))
            ends.add(rows[row]["end"])
            page.locator("#pool tr").nth(row).click()
        else:
            page.click("#undo")
        path.write_text(page.evaluate("saveText(game)"))
        assert pool(page) == celtic("tour", "pool", path)["pool"]
    assert ends == {"forward", "backward"}


@pytest.mark.parametrize(
    ("sides", "cells", "verdict"), [("4x4x4", 64, "you win"), ("2x3x4", 24, "not a move apart")]
)
def test_the_keyboard_follows_the_hints_as_the_program_does(
    celtic, page, start, tmp_path, sides, cells, verdict
):
    start(sides)
    page.keyboard.type("hp" + "p" * (cells - 1))
    expect(page.locator("#verdict")).to_contain_text(verdict)
    celtic("tour", "play", sides, "--follow", "--save", "theirs.yaml")
    assert save(page, tmp_path / "ours.yaml").read_text() == (tmp_path / "theirs.yaml").read_text()


def test_the_keyboard_switches_chooses_and_undoes(page, start):
    start("6x6")
    enter(page, "#cell", "3 3")
    page.focus("#view")
    page.keyboard.press("s")
    expect(page.locator("#backward")).to_have_attribute("aria-pressed", "true")
    second = pool(page)[1]
    page.keyboard.type("jjjkp")
    expect(page.locator(f"#{second['end']}-tip")).to_have_text("({},{},{})".format(*second["cell"]))
    page.locator("#pool button").first.press("Enter")
    expect(page.locator("#count")).to_have_text("3 of 36 cells")
    page.keyboard.type("uuuu")
    expect(page.locator("#count")).to_have_text("0 of 36 cells")
    expect(page.locator("#message")).to_have_text("there is no move to undo")


def test_the_box_turns_and_its_cells_can_still_be_clicked(page, start):
    start(GAME)
    before, (x, y) = picture(page), spot(page, [5, 1, 1])
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 120, y + 30, steps=4)
    page.mouse.up()
    expect(page.locator("#count")).to_have_text("5 of 192 cells")
    seen = [before, picture(page)]
    for key in ["ArrowLeft", "ArrowDown", "-"]:
        page.keyboard.press(key)
        seen.append(picture(page))
    assert len(set(seen)) == len(seen)
    page.mouse.click(*spot(page, [5, 1, 1]))
    expect(page.locator("#backward-tip")).to_have_text("(5,1,1)")
    page.mouse.click(*spot(page, [4, 2, 3]))
    expect(page.locator("#forward-tip")).to_have_text("(4,2,3)")
    whole = picture(page)
    page.press("#peel", "ArrowLeft")
    assert picture(page) != whole


def test_a_heading_sorts_the_pool(page, start):
    start(GAME)
    best_first = pool(page)
    for falling in [False, True]:
        page.click("#nfc")
        assert [row["nfc"] for row in pool(page)] == sorted(
            (row["nfc"] for row in best_first), reverse=falling
        )
    page.click("#nfc")
    assert pool(page) == best_first


def test_mistakes_are_named_and_change_nothing(page, start, tmp_path):
    start(GAME)
    for field, text, words in [
        ("#cell", "8 8 3", "(8,8,3) is no knight's move from the backward end, (3,1,2)"),
        ("#cell", "1 1 1", "already in the chain"),
        ("#cell", "3 1 4", "outside 8x8x3"),
        ("#cell", "<b>1", "“<b>1” is no cell"),
        ("#sides", "17x16x16", "past the limit of 4096 cells"),
        ("#sides", "0x8", "is no box"),
    ]:
        enter(page, field, text)
        expect(page.locator("#message.error")).to_contain_text(words)
    assert save(page, tmp_path / "saved.yaml").read_text() == GAME.read_text()


def test_a_damaged_save_is_refused_by_both_and_the_game_stays(celtic, page, start, tmp_path):
    start(SAMPLES / "tour.yaml")
    text, path = GAME.read_text(), tmp_path / "bad.yaml"
    for damaged, code, words in [
        (text.replace("3 3 3", "3 3 2"), 2, "line 9: (3,3,2) is no knight's move"),
        (text[: text.rindex("  - ")], 2, "line 5: “length” is 5, but “cells” lists 4"),
        (text.replace("celtic: 1", "celtic: 2"), 2, "format version 2"),
        (text.replace("active", "actve"), 2, "line 4: unknown key"),
        (text + "box: 9x9x3\n", 2, "given twice"),
        (text.replace("8x8x3", "80x80x3"), 3, "past the limit"),
        ((SAMPLES / "store.yaml").read_text(), 2, "expected “kind: tour”"),
        ("", 2, "“celtic” is missing"),
        ("\0\1", 2, "line 1"),
        ("#" * 1_000_001, 2, "1000000 bytes"),
    ]:
        path.write_text(damaged)
        celtic("tour", "pool", path, code=code)
        page.set_input_files("#file", path)
        expect(page.locator("#message.error")).to_contain_text(words)
    assert save(page, tmp_path / "saved.yaml").read_text() == (SAMPLES / "tour.yaml").read_text()


def test_what_the_page_makes_of_a_mutated_save_the_program_makes_too(celtic, page, start, tmp_path):
    start("4x4x4")
    chance, path, accepted = random.Random(7), tmp_path / "mutated.yaml", 0
    for _ in range(400):
        text = GAME.read_text()
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(["", *" \n012-#,x'["]) + text[at + chance.randrange(2) :]
        read = page.evaluate("text => { try { return readSave(text).pool(); } catch { return null; } }", text)
        if read is not None:
            path.write_text(text)
            assert read == celtic("tour", "pool", path)["pool"], text
            accepted += 1
    assert 10 < accepted < 200


def test_a_save_loads_as_people_edit_it_and_the_earlier_game_comes_back(celtic, page, start, tmp_path):
    start("6x6")
    page.keyboard.type("ppp")
    mine, path = pool(page), tmp_path / "edited.yaml"
    path.write_bytes(
        b"\xef\xbb\xbf# Mine\r\nceltic: 1\r\nkind: 'tour'\r\nbox: 5 x 6  # small\r\nlength: 3\r\n"
        b'cells: [1 1, "(2, 3)",\r\n  3 2 backward]\r\n'
    )
    with page.expect_file_chooser() as chooser:
        page.click("#load")
    chooser.value.set_files(path)
    expect(page.locator("#count")).to_have_text("3 of 30 cells")
    assert pool(page) == celtic("tour", "pool", path)["pool"]
    page.click("#back")
    assert pool(page) == mine
    enter(page, "#sides", "16x16x16")
    expect(page.locator("#count")).to_have_text("0 of 4096 cells")
    page.click("#back")
    assert pool(page) == mine


def test_closing_on_unsaved_moves_asks_first(page, start):
    # Dismissing the real dialog while a page closes can bring headless Chromium down.
    asks = "() => !window.dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    start("6x6")
    assert not page.evaluate(asks)
    page.click("#step")
    assert page.evaluate(asks)
