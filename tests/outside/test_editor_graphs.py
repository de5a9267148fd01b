"""The editor: graphs beside their boards."""

import re


def add_vertex(editor, across, down):
    box = editor.page.locator("#graph").bounding_box()
    editor.drag_between([(box["x"] + box["width"] * across, box["y"] + box["height"] * down)])


def join(editor, *edges):
    editor.click("Edge")
    for edge in edges:
        editor.drag_between([editor.item(name) for name in edge.split()])


def marked(editor, mark):
    return sorted(edge.get_attribute("aria-label") for edge in editor.page.locator(f"#graph .{mark}").all())


def test_a_constraint_graph_is_drawn_linked_to_its_board_and_verified(edit, celtic):
    editor = edit()
    editor.click("Constraint graph")
    for kind, across, down in (
        ("source", 0.25, 0.8),
        ("off", 0.75, 0.8),
        ("and", 0.5, 0.5),
        ("target", 0.5, 0.2),
    ):
        editor.choose("New vertex", kind)
        add_vertex(editor, across, down)
    editor.says("#verdict", "Not legal yet")
    join(editor, "source1 and1", "off1 and1")
    editor.click_item("and1", "target1")
    editor.says("#verdict", "It compiles to a simulation")
    editor.click("Verify")
    editor.says("#verdict", "Source: no. Board: no. They agree.")

    editor.click("Select")
    editor.click_item("and1")
    editor.choose("Kind", "or")
    editor.fill("Name", "either")
    editor.click("Verify")
    editor.says("#verdict", "Source: yes. Board: yes. They agree.")
    editor.page.locator("#result").press("Home")
    assert marked(editor, "lit") == []
    editor.press("End")
    assert marked(editor, "lit") == ["either → target1", "source1 → either"]

    def place_on_board():
        return [
            int(number)
            for number in re.search(r"\[(\d+), (\d+)\]", editor.page.inner_text("#linked")).groups()
        ]

    gadget = place_on_board()
    lit = editor.colour(gadget, "result")
    editor.click_item("source1 → either")
    assert editor.colour(gadget, "result") != lit
    row, column = place_on_board()
    editor.drag(gadget, canvas="result")
    assert marked(editor, "chosen") == ["either"]
    wire = editor.page.evaluate("findings.pathsOf([0])[0]")
    assert wire[0] == {"row": row, "column": column}
    editor.drag((row + 1, column), canvas="result")
    assert marked(editor, "chosen") == ["source1 → either"]

    editor.save_as("logic.yaml")
    report = celtic("verify", "logic.yaml")
    assert (report["source"], report["agree"], report["read"]["edges"]) == (True, True, 3)


def test_edges_are_reversed_by_hand_only_as_the_rules_allow(edit, celtic):
    editor = edit("instances/latch.yaml")
    editor.click("Reverse")
    assert marked(editor, "next") == ["gate → key"]
    editor.click_item("goal → both")
    editor.says("#notice", "The rules do not let goal → both be reversed now")
    order = [edge.replace("->", "→") for edge in celtic("verify", "latch.yaml")["reversed"]]
    editor.click_item(*order)
    editor.says("#by-hand", "The target is reversed")
    assert marked(editor, "lit") == sorted(order)
    editor.click_item(order[-1])
    editor.says("#by-hand", "1 can be reversed next")
    editor.says("#standing", "saved")

    editor.click("Select")
    editor.click_item("key")
    editor.choose("As an end", "off")
    editor.click("Verify", "Save")
    editor.says("#verdict", "Source: no. Board: no. They agree.")
    assert editor.text().startswith("# A cycle") and celtic("verify", "latch.yaml")["board"] is False


def test_a_weighted_graph_is_drawn_and_a_vertex_erased(edit, celtic):
    editor = edit()
    editor.click("Weighted constraint graph")
    for across, down in (0.5, 0.2), (0.5, 0.5), (0.5, 0.8), (0.2, 0.5):
        add_vertex(editor, across, down)
    join(editor, "v2 v4", "v2 v3", "v1 v2")
    editor.tick("The target")
    editor.click("Erase")
    editor.click_item("v4")
    editor.click("Verify")
    editor.says("#verdict", "Source: yes. Board: yes. They agree.")
    editor.save_as("weighted.yaml")
    assert celtic("verify", "weighted.yaml")["reversed"] == ["v2 -> v3", "v1 -> v2"]


def test_a_planar_graph_is_drawn_and_an_edge_turned_round(edit, celtic):
    editor = edit()
    editor.click("Planar graph")
    for across, down in (0.2, 0.7), (0.8, 0.7), (0.5, 0.3):
        add_vertex(editor, across, down)
    join(editor, "v1 v2", "v2 v3", "v1 v3")
    editor.click("Verify")
    editor.says("#verdict", "Source: no. Board: no.")
    editor.click("Reverse")
    editor.click_item("v1 → v3")
    editor.click("Verify")
    editor.says("#verdict", "Hamiltonian cycle, checked edge by edge: v1 -> v2 -> v3 -> v1")
    editor.page.locator("#result").press("End")
    assert len(marked(editor, "lit")) == 3

    # Moving a vertex changes no finding, and its place is in the file.
    x, y = editor.item("v3")
    editor.drag_between([(x, y), (x + 80, y - 40)])
    editor.says("#verdict", "Source: yes.")
    editor.save_as("triangle.yaml")
    assert celtic("verify", "triangle.yaml")["cycle"] == ["v1", "v2", "v3"]
    before = [editor.item("v3")[0] - editor.item(name)[0] for name in ("v1", "v2")]
    editor.click("Files", "triangle.yaml")
    after = [editor.item("v3")[0] - editor.item(name)[0] for name in ("v1", "v2")]
    assert [round(pixels) for pixels in after] == [round(pixels) for pixels in before]


def test_another_programs_file_is_drawn_but_never_written_over(edit, celtic, instances, tmp_path):
    editor = edit("instances/ration.dot")
    editor.says("#verdict", "It compiles to a puzzle")
    editor.click_item("hub")
    editor.fill("Name", "centre")
    editor.says("#name", "ration.yaml")
    editor.click("Save", "Save")
    assert (tmp_path / "ration.dot").read_text() == (instances / "ration.dot").read_text()
    ours, theirs = (celtic("verify", name) for name in ("ration.yaml", "ration.dot"))
    assert ours["agree"] and ours["read"]["edges"] == theirs["read"]["edges"]
    assert sorted(ours["reversed"]) == sorted(edge.replace("hub", "centre") for edge in theirs["reversed"])


def test_a_formula_is_edited_as_text(edit):
    editor = edit("instances/formula.cnf")
    editor.click("Verify")
    editor.says("#verdict", "Satisfying assignment: [1, -2, 3]")
    editor.page.locator("#text").press("Control+End")
    editor.page.keyboard.type("x 0")
    editor.says("#verdict", "Not legal yet")
    editor.click("Show line 7")
    editor.page.keyboard.type("c")
    editor.says("#verdict", "It compiles to a puzzle")
