"""The editor: drawing boards and gadgets, and the checks that follow each change."""

from browsers import PHONE

CLASH, GOLD = [0xE8, 0x26, 0x1A], [0xF5, 0xB8, 0x1C]


def new_board(edit, kind, rows, columns):
    editor = edit()
    editor.click(kind)
    editor.fill("Rows", rows)
    editor.fill("Columns", columns)
    return editor


def test_wires_pieces_walls_and_owners_make_the_file_that_the_command_line_reads(edit, celtic, tmp_path):
    editor = new_board(edit, "Board", 3, 5)
    editor.drag((0, 0), (0, 2), (1, 2), (1, 0), (0, 0))
    editor.says("#verdict", "2 knots, the longest of length 6")
    editor.drag((1, 0), (1, 1))
    editor.says("#verdict", "1 knot, the longest of length 6")
    assert editor.grid() == [".....", "╷╶┐..", "└─┘.."]

    editor.click("Piece", "corner")
    editor.click("cross")
    editor.drag((1, 3))
    editor.says("#verdict", "1 side does not match")
    assert editor.colour((1, 2.5)) == CLASH and editor.colour((1, 3.5)) != CLASH
    editor.drag((1, 3), button="right")
    editor.click("straight")
    editor.drag((1, 4))
    editor.drag((1, 4))
    assert editor.grid()[1] == "╷╶┐.─"
    editor.press("Control+z", "Control+z")

    editor.click("Wall")
    editor.drag((2, 0))
    editor.says("#notice", "The wall at [2, 0] is a single cell")
    editor.drag((2, 1))
    editor.click("Owner", "Red")
    editor.drag((0, 0), (0, 2))
    editor.says("#verdict", "Blue scores 0, and Red 3")
    editor.save_as("drawn.yaml")
    assert editor.grid() == ["╶╴...", "╷╶┐..", "└─┘.."]
    found = celtic("knots", "drawn.yaml")
    assert [(knot["length"], knot["red"]) for knot in found["knots"]] == [(6, 3), (2, 0)]
    assert [path.name for path in tmp_path.iterdir()] == ["drawn.yaml"]


def test_a_selection_moves_turns_mirrors_and_copies_and_all_is_undone(edit):
    editor = new_board(edit, "Board", 3, 6)
    editor.drag((1, 0), (0, 0), (0, 2))
    editor.drag((2, 3), (2, 4))
    drawn = editor.grid()
    assert drawn == ["...╶╴.", "╷.....", "└─╴..."]

    editor.click("Select")
    editor.drag((0, 0), (1, 2))
    editor.drag((0, 0), (1, 2))
    assert editor.grid() == ["..╷...", "..└─╴.", "......"]
    # What it covered comes back.
    editor.press("ArrowDown")
    assert editor.grid() == ["...╶╴.", "..╷...", "..└─╴."]
    editor.click("Mirror")
    assert editor.grid() == ["...╶╴.", "....╷.", "..╶─┘."]
    editor.press("ArrowLeft", "ArrowLeft", "r")
    assert editor.grid() == ["╷..╶╴.", "│.....", "└╴...."]

    editor.press("Control+c", "Escape")
    editor.drag((0, 4))
    editor.press("Control+v")
    assert editor.grid() == ["╷..╶╷.", "│...│.", "└╴..└╴"]
    editor.press("Delete")
    assert editor.grid() == ["╷..╶╴.", "│.....", "└╴...."]

    editor.drag((0, 0), (2, 1))
    editor.press("Control+x")
    assert editor.grid() == ["...╶╴.", "......", "......"]

    editor.click(*["Undo"] * 9)
    assert editor.grid() == drawn
    editor.press("Control+Shift+z")
    assert editor.grid() == ["..╷...", "..└─╴.", "......"]


def test_a_board_is_drawn_with_keys_alone(edit):
    editor = new_board(edit, "Board", 2, 3)
    editor.page.focus("#drawing")
    editor.press("Shift+ArrowRight", "Shift+ArrowUp", "Shift+ArrowLeft", "Shift+ArrowDown")
    assert editor.grid() == ["┌┐.", "└┘."]
    editor.press("ArrowRight", "e", "Space")
    assert editor.grid() == ["┌┐.", "└.."]
    editor.click("Insert column")
    assert editor.grid() == ["┌─┐.", "└..."]
    editor.press("r")
    assert editor.grid() == ["┌┐", ".│", ".┘", ".."]


def test_a_simulation_is_played_after_each_change(edit, celtic):
    editor = new_board(edit, "Simulation", 3, 3)
    editor.click("Wall")
    editor.drag((0, 0), (2, 0), (2, 2), (0, 2))
    editor.says("#verdict", "No start closes a long knot")
    editor.fill("Length L", 2)
    editor.says("#verdict", "Yes")
    editor.says("#side", "Column 1: a knot of length 2")
    editor.click("Previous move")
    editor.says("#step", "Move 1 of 2: blue ╵ at [0, 1]")
    editor.save_as("corridor.yaml")
    played = celtic("simulate", "corridor.yaml")
    assert played["answer"] and [(start["column"], start["length"]) for start in played["starts"]] == [(1, 2)]


def test_a_cheat_is_shown_move_by_move_and_one_click_adopts_the_derived_contract(
    edit, celtic, celtic_text, tmp_path
):
    editor = edit("gadgets/corner-switch.yaml")
    editor.says("#verdict", "The contract holds Proved in all 64 cases")
    editor.tick("The hand tee")
    editor.says("#verdict", "The contract is broken")
    editor.tick("The hand tee")

    editor.click("Erase")
    editor.drag((3, 1), (4, 1))
    editor.says("#verdict", "The contract is broken")
    editor.press("Control+z")

    # With one promise struck out, a play that was fair is a cheat.
    promises = editor.page.get_by_label("Promises")
    last = "  - joins: [T.under - B" + promises.input_value().split("  - joins: [T.under - B")[1]
    promises.click()
    editor.press("Control+End", *["Shift+ArrowUp"] * last.count("\n"), "Delete", "Tab")
    editor.says("#verdict", "A cheat: the contract does not allow {joins: [T.under - B.under")
    editor.says("#step", "The breach · Move 2 of 2")
    played = editor.colour((4, 2), "result")
    editor.click("Previous move", "Previous move")
    editor.says("#step", "Move 0 of 2")
    assert editor.colour((4, 2), "result") != played
    editor.click("Watch")
    editor.says("#step", "Move 2 of 2")

    editor.click("Adopt the derived contract")
    editor.says("#verdict", "The contract holds")
    editor.press("Control+s")
    assert celtic("gadget", "check", "corner-switch.yaml")["holds"]
    assert (
        (tmp_path / "corner-switch.yaml")
        .read_text()
        .endswith(celtic_text("gadget", "derive", "corner-switch.yaml"))
    )


def test_the_strand_that_cheats_is_gold(edit):
    editor = edit("gadgets/rejected/plain-tee-fanout.yaml")
    editor.says("#verdict", "A cheat")
    across_the_stub = {
        row: [editor.colour((row, 2.7 + step / 20), "result") for step in range(7)] for row in (1, 6)
    }
    assert GOLD in across_the_stub[6] and GOLD not in across_the_stub[1]


def test_a_gadget_for_players_is_drawn_from_nothing(edit, celtic):
    editor = edit()
    editor.click("Gadget for players")
    editor.drag((2, -1), (2, 2), (5, 2))
    editor.click("Adopt the derived contract")
    editor.says("#verdict", "The contract holds")
    editor.fill("Name of port A", "west")
    editor.says("#behaviours", "west.under - B.")
    editor.fill("Name of port B", "west")
    editor.says("#notice", "Two ports are named `west`")
    editor.page.focus("#drawing")
    editor.press("r")
    editor.says("#side", "north of [4, 2]")
    editor.click("Undo")
    editor.says("#verdict", "The contract holds")
    editor.save_as("bend.yaml")
    assert celtic("gadget", "check", "bend.yaml")["holds"]


def test_a_gadget_for_signals_is_drawn_from_nothing(edit, celtic):
    editor = edit()
    editor.click("Gadget for signals", "Erase")
    editor.drag((0, 2), (4, 2))
    editor.says("#verdict", "Not sealed")
    editor.click("Port")
    editor.drag((0, 2))
    editor.drag((4, 2))
    editor.says("#verdict", "A cheat: with a fed, `b` emits")
    editor.click("Previous move")
    editor.says("#step", "The breach · Move 8 of 9")
    editor.click("Adopt the derived contract")
    editor.says("#verdict", "The contract holds")
    editor.save_as("corridor.yaml")
    assert "signals: [a -> b]" in editor.text() and celtic("gadget", "check", "corridor.yaml")["holds"]


def test_a_finger_draws_and_two_fingers_only_move_the_view(edit, open_page, fingers):
    editor = edit(page=open_page(PHONE, dark=True))
    hand = fingers(editor.page)
    editor.click("Board")
    hand.drag(editor.at((1, 1)), editor.at((1, 4)))
    editor.says("#verdict", "1 knot, the longest of length 4")
    cell = editor.at((0, 1))[0] - editor.at((0, 0))[0]
    hand.pinch(editor.at((4, 4)), 60, 120)
    editor.settle()
    assert editor.at((0, 1))[0] - editor.at((0, 0))[0] > 1.5 * cell
    assert "".join(editor.grid()).strip(".") == "╶──╴"
    for part in "#verdict", "#drawing", "#tools", "#bar":
        box = editor.page.locator(part).bounding_box()
        assert box["x"] + box["width"] <= PHONE[0] and box["y"] + box["height"] <= PHONE[1], part
