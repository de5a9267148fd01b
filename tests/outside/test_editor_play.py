"""The editor: puzzles by hand, and games."""

import re

from editing import move


def counts(editor, owner):
    return [int(count) for count in editor.page.locator(f"#hand-{owner} td").all_inner_texts()]


def test_a_puzzle_is_solved_by_hand_with_hints(edit, celtic):
    editor = edit("instances/puzzle.yaml")
    editor.click("Solve")
    editor.says("#answer-found", "Yes.")
    editor.click("Play")
    editor.says("#verdict", "Close a knot of length 10 with the whole hand")
    assert counts(editor, "blue") == [0, 0, 2, 1, 0]

    move(editor, {"row": 1, "column": 2, "owner": "blue", "piece": "┴"})
    editor.click("Hint")
    editor.says("#hint", "A solution goes on with")
    editor.page.locator("#picker .hinted").click()
    editor.settle()
    assert editor.page.inner_text("#hint") == ""
    editor.page.focus("#table")
    editor.press("h")
    editor.press("Enter")
    editor.says("#verdict", "Solved The longest knot has length 10")
    editor.click("Take back")
    assert counts(editor, "blue") == [0, 0, 1, 0, 0]


def test_a_hint_says_when_no_solution_is_left(edit, tmp_path, serve):
    (tmp_path / "ring.yaml").write_text(
        "celtic: 1\nkind: puzzle\nlength: 6\nhand: {corner: 2}\nboard: |\n  ...\n  ┌─.\n  └─.\n"
    )
    editor = edit(server=serve("ring.yaml"))
    editor.click("Play")
    move(editor, {"row": 1, "column": 2, "owner": "blue", "piece": "┘"})
    editor.click("Hint")
    editor.says("#hint", "no solution is left")


def test_the_standard_game_is_played_against_the_engine(edit, celtic):
    editor = edit()
    editor.page.get_by_role("button", name="Play Celtic!").click()
    editor.says("#verdict", "Blue to move")
    editor.choose("Engine's time", "0.2")
    offered = 0
    for cell in (4, 3), (2, 3), (3, 2), (3, 4):
        editor.drag(cell, canvas="table")
        offered += editor.page.locator("#picker button").count()
    editor.drag((0, 0), canvas="table")
    assert (offered, editor.page.locator("#picker button").count()) == (60, 0)

    editor.drag((4, 3), canvas="table")
    editor.button("blue │").dblclick()
    editor.says("#side", "2 moves so far")
    editor.says("#verdict", "Blue to move")
    assert counts(editor, "blue") == [2, 1, 2, 2, 2]
    assert sum(counts(editor, "red") + counts(editor, "white")) == 13
    editor.press("Control+z")
    editor.says("#side", "0 moves so far")

    editor.choose("Red", "greedy")
    editor.choose("Blue", "random")
    editor.says("#verdict", re.compile("wins|A draw"))
    shown = editor.page.inner_text("#verdict")
    editor.click("Open as a file")
    editor.save_as("played.yaml")
    record = celtic("replay", "played.yaml")
    assert f"Blue {record['blue']}, Red {record['red']}." in shown and record["winner"] in shown.lower()


def test_two_people_play_a_compiled_game_and_a_reload_keeps_it(edit, celtic):
    editor = edit("instances/claiming.yaml")
    celtic("compile", "claiming.yaml", "-o", "board.yaml")
    line = celtic("solve", "board.yaml")["moves"]
    editor.click("Play it")
    editor.choose("Red", "person")
    for placement in line[:2]:
        editor.says("#verdict", f"{placement['owner'].capitalize()} to move")
        move(editor, placement)
    editor.page.reload()
    editor.says("#side", "2 moves so far")
    editor.page.focus("#table")
    editor.press("ArrowRight", "1")
    editor.says("#side", "3 moves so far")
    editor.click("Start again")
    editor.says("#side", "0 moves so far")
