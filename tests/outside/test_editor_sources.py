"""The editor and the viewer on chosen hands, the user's kinds of vertex, non-trivial knots and diagrams."""

import shlex

import pytest
from editing import export, move
from playwright.sync_api import expect

# Its output `o` needs `a`, and `p` needs `a` and `b`, but only one of them can have `a`.
GATE = """celtic: 1
kind: gadget
name: gate
grid: |
  .└┐╶─╴┌──┤
  ..│...│..│
  ..└┘a└┘..│
ports: {a: in, b: in south 0 9, o: out north 2 1, p: out north 2 9}
"""
GRAPH = """celtic: 1
kind: constraint-graph
vertices: {x: source, y: off, g: gate, s: sink, t: target}
edges: [y -> g.b, x -> g, g.p -> s, g -> t]
"""


@pytest.fixture
def own_kind(celtic_text, tmp_path):
    """A folder `mine` with a gadget, and `graphs/graph.yaml`, which has it for a kind of vertex."""
    for folder in "mine", "graphs":
        (tmp_path / folder).mkdir()
    gate = tmp_path / "mine/gate.yaml"
    gate.write_text(GATE + "contract: {hand: [corner]}\n")
    gate.write_text(GATE + celtic_text("gadget", "derive", gate))
    (tmp_path / "graphs/graph.yaml").write_text(GRAPH)


def test_a_game_that_red_builds_is_verified_exported_played_and_saved(edit, celtic, tmp_path):
    editor = edit("instances/claiming.yaml")
    editor.choose("Blue holds", "straight")
    editor.says("#verdict", "Not legal yet")
    editor.choose("Red holds", "corner")
    editor.click("Verify")
    editor.says("#verdict", "Source: yes. Board: yes. They agree. Red plays the part of the source's Blue")
    _, *command = shlex.split(editor.page.inner_text("#command"))
    assert celtic(*command)["builder"] == "red"
    editor.click("Figure")
    editor.says("#description", "blue: straight\n    red: corner")
    assert b"Red wins the board exactly" in export(editor, celtic, tmp_path, "html")

    editor.click("Draw", "Open the board")
    editor.save_as("board.yaml")
    celtic("compile", "claiming.yaml", "--blue", "straight", "--red", "corner", "-o", "theirs.yaml")
    assert (tmp_path / "board.yaml").read_text() == (tmp_path / "theirs.yaml").read_text()
    editor.click("Solve")
    editor.says("#answer-found", "Red wins")
    editor.click("Play")
    editor.choose("Red", "person")
    move(editor, celtic("solve", "board.yaml")["moves"][0])
    editor.click("Open as a file")
    editor.save_as("played.yaml")
    notes = (tmp_path / "theirs.yaml").read_text().partition("compiled:")[2]
    assert "builder: red" in notes and "netlist:" in notes and notes in editor.text()
    assert celtic("solve", "played.yaml")["winner"] == "red"


def test_a_graph_with_the_users_kind_of_vertex(edit, serve, own_kind, celtic, tmp_path):
    editor = edit(server=serve("graphs/graph.yaml"))
    editor.says("#verdict", "gate")
    editor.fill("Your gadgets", "..")
    editor.says("#verdict", "leaves the folder")
    editor.fill("Your gadgets", "mine")
    editor.click("Verify")
    editor.says("#verdict", "Source: yes. Board: yes. They agree.")

    # The port `p` needs `b` too.
    editor.click("Reverse")
    editor.click_item("x → g")
    editor.says("#by-hand", "1 edge reversed. 1 can be reversed next.")
    editor.click_item("g → t")
    editor.says("#by-hand", "The target is reversed")

    editor.click("Select")
    editor.click_item("g → s")
    editor.choose("From port", "o")
    editor.click("Verify", "Save")
    editor.says("#verdict", "Source: no. Board: no. They agree.")
    assert "y -> g.b" in editor.text() and "g: gate" in editor.text()
    assert celtic("verify", "graphs/graph.yaml", "--gadgets", "mine")["board"] is False
    editor.click("Figure")
    export(editor, celtic, tmp_path, "svg")

    gate = tmp_path / "mine/gate.yaml"
    gate.write_text(gate.read_text().replace("hand: [corner]", "hand: [corner, tee]"))
    editor.click("Draw", "Verify")
    editor.says("#unanswered", "gadget `gate` breaks its contract")


def test_the_viewer_says_what_the_users_kind_of_vertex_does(show, page, own_kind):
    show("graphs/graph.yaml", "--gadgets", "mine")
    page.keyboard.type("/gate\n")
    expect(page.locator("#gadget h2")).to_have_text("Source vertex g")
    expect(page.locator("#gadget")).to_contain_text("a -> o")
    expect(page.locator("#verdict")).to_have_text("Yes")


def test_a_puzzle_that_asks_for_a_non_trivial_knot(edit, serve, celtic, tmp_path):
    (tmp_path / "knot.yaml").write_text(
        "celtic: 1\nkind: puzzle\nknot: non-trivial\nhand: {corner: 1}\nboard: |\n  ┌─┐.\n  └─..\n"
    )
    editor = edit(server=serve("knot.yaml"))
    editor.click("Solve")
    editor.says("#answer-found", "No.")
    editor.click("Play")
    editor.says("#verdict", "Close a non-trivial knot with the whole hand")
    move(editor, {"row": 0, "column": 2, "owner": "blue", "piece": "┘"})
    editor.says("#verdict", "There is no non-trivial knot yet")
    editor.click("Draw")
    editor.drag((0, 3), (1, 3))
    editor.fill("hand cap", 0)
    editor.click("Save")
    assert "knot: non-trivial" in editor.text() and celtic("solve", "knot.yaml")["answer"] is False

    editor.click("Files", "formula.cnf")
    editor.choose("Reduction", "non-trivial-knot")
    editor.click("Verify")
    editor.says("#verdict", "Source: yes. Board: yes. They agree.")
    editor.click("Play it")
    editor.says("#verdict", "Close a non-trivial knot")


def test_a_diagram_is_built_checked_and_exported(edit, celtic, tmp_path):
    editor = edit("instances/chain.pd")
    editor.says("#verdict", "3 components")
    editor.click("Verify")
    editor.says("#verdict", "They agree")
    assert editor.button("Play it").count() == 0
    editor.click("Figure")
    export(editor, celtic, tmp_path, "png")
    editor.click("Draw", "Open the board")
    editor.says("#verdict", "3 knots")
    editor.save_as("chain.yaml")
    celtic("compile", "chain.pd", "-o", "theirs.yaml")
    assert (tmp_path / "chain.yaml").read_text() == (tmp_path / "theirs.yaml").read_text()
