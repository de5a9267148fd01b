"""What the viewer tells a reader, and finding a gadget. `tests/suite/viewer_story.rs` has more of the wording."""

from playwright.sync_api import expect
from viewer_page import box_of, is_in_view, scale, spot

WHITE_MOVES = """celtic: 1
kind: game
hands: {blue: {}, red: {}, white: {}}
turn: red
board: |
  ╶──╴
moves:
  - {row: 0, column: 1, piece: ─, owner: white}
  - {row: 0, column: 2, piece: ─, owner: blue}
  - {row: 0, column: 3, piece: ╴, owner: blue}
"""


def section(page, heading):
    return page.locator(f"#story [data-heading='{heading}']")


def test_it_has_a_title_and_states_the_question_and_the_result(celtic, show, page, instances):
    report = celtic("verify", instances / "choices.yaml")
    show(instances / "choices.yaml")
    expect(page).to_have_title("choices.yaml")
    expect(page.locator("h1")).to_have_text("choices.yaml")
    expect(page.locator("#verdict")).to_have_text("Yes")
    expect(section(page, "Question")).to_contain_text(f"a knot of length at least {report['length']}?")
    expect(section(page, "Source")).to_contain_text("Do some choices activate the target?")
    expect(section(page, "Source")).to_contain_text(", ".join(report["reversed"]))
    expect(page.locator("#legend")).to_contain_text("placed pieces")

    page.click("#first")
    section(page, "Result").get_by_role("button").click()
    closing = page.evaluate("viewer.board.field(pickedKnot(viewer.board), CLOSING)")
    expect(page.locator("#move")).to_have_value(str(closing))
    page.click("#explain")
    expect(page.locator("#panel")).to_be_hidden()
    page.mouse.click(*spot(page, *box_of(page, "both")[:2]))
    expect(page.locator("#tip")).to_contain_text("in both (strand-and)")
    expect(page.locator("#panel")).to_be_hidden()


def test_a_gadget_is_found_by_name_on_a_large_board(show, page, tmp_path):
    chain = " -> ".join(["s", *(f"v{number}" for number in range(1, 121)), "t"])
    kinds = ", ".join(f"v{number}: wire" for number in range(1, 121))
    (tmp_path / "g.yaml").write_text(
        f"celtic: 1\nkind: constraint-graph\nvertices: {{s: start, {kinds}, t: target}}\nedges: [{chain}]\n"
    )
    show("g.yaml")
    assert scale(page) < 4
    page.keyboard.press("/")
    page.keyboard.type("V11")
    expect(page.locator("#found [role=option]")).to_have_count(11)
    page.keyboard.press("Enter")
    expect(page.locator("#gadget h2")).to_have_text("Source vertex v11")
    assert scale(page) > 20 and is_in_view(page, *box_of(page, "v11"))

    page.locator("#gadget").get_by_role("button", name="v11 → v12").click()
    expect(page.locator("#gadget h2")).to_have_text("Source vertex v12")
    page.fill("#find", "lasso")
    page.click("#found [role=option]")
    assert is_in_view(page, *box_of(page, "t")) and not is_in_view(page, *box_of(page, "v12"))
    for typed, words in [("v", "and 70 more"), ("nowhere", "No gadget has"), ("9999 0", "The last cell is")]:
        page.fill("#find", typed)
        expect(page.locator("#found")).to_contain_text(words)
    page.fill("#find", "[40, 1]")
    page.keyboard.press("Enter")
    expect(page.locator("#tip")).to_contain_text("at [40, 1]")
    assert is_in_view(page, 40, 1)


def test_a_formulas_gadgets_are_its_variables_literals_and_clauses(show, page, tmp_path):
    (tmp_path / "f.cnf").write_text("p cnf 2 3\n1 -2 0\n-1 -2 0\n1 2 0\n")
    show("f.cnf")
    heading, card = page.locator("#gadget h2"), page.locator("#gadget")
    page.fill("#find", "-x2")
    page.keyboard.press("Enter")
    expect(heading).to_have_text("Source literal ¬x2")
    card.get_by_role("button", name="Next").click()
    expect(card).to_contain_text("2 of 2 with this name")
    card.get_by_role("button", name="¬x2 in c2").click()
    expect(heading).to_have_text("Source clause c2")
    card.get_by_role("button", name="¬x1").click()
    expect(heading).to_have_text("Source variable x1")
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()


def test_a_name_in_the_notes_is_a_source_vertex_only_if_the_source_has_it(
    celtic, show, page, instances, tmp_path
):
    for source, name, heading in [
        ("choices.yaml", "both", "Added by the compiler"),
        ("figure-13.yaml", "both", "Named audit by the compiler"),
    ]:
        celtic("compile", instances / source, "-o", "b.yaml")
        text = (tmp_path / "b.yaml").read_text()
        assert f"name: {name}," in text
        (tmp_path / "b.yaml").write_text(text.replace(f"name: {name},", "name: audit,"))
        page.goto("about:blank")
        show("b.yaml")
        row, column, *_ = page.evaluate("viewer.board.data.gadgets.find(g => g.kind.endsWith('and')).box")
        page.mouse.click(*spot(page, row, column))
        expect(page.locator("#gadget h2")).to_have_text(heading)


def test_a_lone_gadget_is_called_a_gadget(show, page, instances):
    show(instances.parent / "gadgets/and.yaml")
    expect(page).to_have_title("Gadget and")
    expect(page.locator("#story")).to_contain_text("A Celtic! gadget of 9 × 3 cells")
    expect(page.locator("#story")).to_contain_text("Once fed at a and b, a signal leaves by o.")
    assert page.evaluate("viewer.board.data.captions.map(caption => caption.name)") == ["a", "b", "o"]
    page.mouse.click(*spot(page, 3, 6))
    expect(page.locator("#tip")).to_contain_text("┴ at [3, 6]")
    expect(page.locator("#gadget")).to_be_hidden()


def test_scores_show_with_no_moves_or_no_red_piece(show, page, instances, tmp_path):
    show(instances / "standard.yaml")
    expect(page.locator("#status")).to_have_text("Blue 0, Red 0")
    expect(page.locator("#status")).to_be_visible()
    (tmp_path / "g.yaml").write_text(WHITE_MOVES)
    page.goto("about:blank")
    show("g.yaml")
    expect(page.locator("#status")).to_have_text(
        "Move 3 of 3: blue ╴ at [0, 3], after Red passes · Blue 2, Red 0"
    )
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#status")).to_contain_text("white ─ at [0, 1], by Blue")


def test_a_white_move_says_who_made_it(celtic, show, page, instances):
    moves = celtic("replay", instances / "finished-game.yaml")["moves"]
    white = [(number, move) for number, move in enumerate(moves, 1) if move["owner"] == "white"]
    # No one passes before the last white move, so Blue makes the odd ones.
    players = ["red", "blue"]
    early = enumerate(moves[: white[-1][0]], 1)
    assert all(move["owner"] in (players[number % 2], "white") for number, move in early)
    assert {number % 2 for number, _ in white} == {0, 1}
    show(instances / "finished-game.yaml")
    for number, move in white:
        page.locator("#slider").fill(str(number))
        expect(page.locator("#status")).to_contain_text(
            f"{move['column']}], by {players[number % 2].title()}"
        )
