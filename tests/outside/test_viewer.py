"""The viewer's picture and steps, in both browsers, compared with the command line."""

import re

import pytest
from playwright.sync_api import expect
from viewer_page import picture, spot


def test_hovering_finds_every_knot_with_its_scores(celtic, show, page, instances):
    show(instances / "finished-game.yaml")
    plain, found = picture(page), set()
    for row in range(1, 6):
        for column in range(1, 6):
            for across, down in [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)]:
                page.mouse.move(*spot(page, row, column, across, down))
                tip = page.evaluate("element('tip').textContent")
                assert f"[{row}, {column}]" in tip
                found.update(re.findall(r"Knot of length (\d+): (\d+) blue, (\d+) red", tip))
    knots = celtic("knots", instances / "finished-game.yaml")["knots"]
    assert found == {(str(knot["length"]), str(knot["blue"]), str(knot["red"])) for knot in knots}
    page.mouse.move(*spot(page, 3, 3))
    assert picture(page) != plain


def test_the_two_bands_of_one_piece_are_told_apart(show, page, tmp_path):
    # A ring is two knots. The tail lies on the outer one only.
    (tmp_path / "b.yaml").write_text("celtic: 1\nkind: board\nboard: |\n  ┌─┬╴\n  └─┘.\n")
    show("b.yaml")
    tips = []
    for down in [0.25, 0.75]:
        page.mouse.move(*spot(page, 1, 1, 0.5, down))
        tips.append(page.locator("#tip").text_content().split(":")[0])
    assert sorted(tips) == ["Knot of length 6", "Knot of length 7"]


def test_a_game_is_stepped_through_by_buttons_keys_and_slider(celtic, show, page, instances):
    record = celtic("replay", instances / "finished-game.yaml")
    show(instances / "finished-game.yaml")
    status, last, pictures = page.locator("#status"), len(record["moves"]), set()
    expect(status).to_contain_text(f"Blue {record['blue']}, Red {record['red']}")
    page.click("#first")
    expect(status).to_have_text(f"Move 0 of {last} · Blue 0, Red 0")
    expect(page.locator("#previous")).to_be_disabled()
    page.mouse.move(*spot(page, 3, 3))
    expect(page.locator("#tip")).to_contain_text("Open strand, which move")
    for number, move in enumerate(record["moves"], 1):
        page.click("#next") if number % 2 else page.keyboard.press("ArrowRight")
        words = (
            f"Move {number} of {last}: {move['owner']} {move['piece']} at [{move['row']}, {move['column']}]"
        )
        expect(status).to_contain_text(words)
        pictures.add(picture(page))
    assert len(pictures) == last
    for act, number in [
        (lambda: page.click("#previous"), last - 1),
        (lambda: page.keyboard.press("ArrowLeft"), last - 2),
        (lambda: page.keyboard.press("Home"), 0),
        (lambda: page.locator("#slider").fill("7"), 7),
        (lambda: page.keyboard.press("ArrowRight"), 8),
        (lambda: page.click("#last"), last),
    ]:
        act()
        expect(status).to_contain_text(f"Move {number} of")


def test_a_solution_plays_to_its_end_and_pauses(show, page, instances):
    show(instances / "three-moves.yaml", "--play")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.click("#play")
    page.clock.run_for(600)
    expect(page.locator("#status")).to_contain_text("Move 1 of 3")
    page.keyboard.press(" ")
    page.clock.run_for(5000)
    expect(page.locator("#status")).to_contain_text("Move 1 of 3")
    page.keyboard.press(" ")
    page.clock.run_for(5000)
    expect(page.locator("#status")).to_contain_text("Move 3 of 3")
    expect(page.locator("#play")).to_have_text("Play")


def test_a_simulation_names_its_rules_and_a_gadget_its_vertex(show, page, instances):
    show(instances / "figure-13.yaml")
    page.locator("#slider").fill("1")
    expect(page.locator("#status")).to_contain_text("blue ╵ at [0, 7] (starter)")
    page.mouse.click(*spot(page, 13, 7))
    expect(page.locator("#gadget")).to_contain_text("Source vertex both")
    expect(page.locator("#gadget")).to_contain_text("AND, a structural tee")
    page.mouse.click(*spot(page, 21, 0))
    expect(page.locator("#gadget")).to_be_hidden()


def test_awkward_names_stay_text(show, page, tmp_path):
    name = '</script><!--<b>&amp;"\\%_é'
    vertices = f"{{s: source, '{name.replace('--', '')}': choice, t: target, k: sink}}"
    edges = f"['s -> {name} -> t', '{name} -> k']".replace("<!--", "<!")
    (tmp_path / "g.yaml").write_text(
        f"celtic: 1\nkind: constraint-graph\nvertices: {vertices}\nedges: {edges}\n"
    )
    show("g.yaml")
    row, column, *_ = page.evaluate("() => viewer.board.data.gadgets.find(g => g.kind == 'choice').box")
    page.mouse.click(*spot(page, row, column))
    expect(page.locator("#gadget")).to_contain_text(f"s → {name.replace('--', '')}")
    page.click("#link")
    page.reload()
    expect(page.locator("#gadget h2")).to_have_text(f"Source vertex {name.replace('--', '')}")
    page.fill("#find", "<b>")
    expect(page.locator("#found b")).to_have_text(name.replace("--", ""))


def test_a_million_cells_pan_and_zoom_at_the_cost_of_the_window(show, page, tmp_path):
    rows = ["6" + "e" * 998 + "c", *["7" + "f" * 998 + "d"] * 998, "3" + "b" * 998 + "9"]
    (tmp_path / "big.yaml").write_text(
        "celtic: 1\nkind: board\nboard: |\n" + "".join(f"  {row}\n" for row in rows)
    )
    show("big.yaml")
    whole = picture(page)
    page.mouse.move(600, 400)
    for _ in range(4):
        page.mouse.wheel(0, -400)
    close = picture(page)
    before = spot(page, 500, 500)
    page.mouse.down()
    page.mouse.move(700, 450)
    page.mouse.up()
    assert spot(page, 500, 500) == pytest.approx((before[0] + 100, before[1] + 50))
    assert len({whole, close, picture(page)}) == 3
    page.mouse.move(300, 300)
    expect(page.locator("#tip")).to_contain_text("Knot of length")

    # A frame looks up no more cells than the window has pixels, and far fewer when zoomed in.
    count = """() => {
        const board = viewer.board, cell = board.cell.bind(board);
        let count = 0;
        board.cell = (index) => (count++, cell(index));
        viewer.painter.paint();
        delete board.cell;
        return count;
    }"""
    assert 0 < page.evaluate(count) < 20_000
    page.keyboard.press("0")
    assert page.evaluate(count) < 1200 * 800
