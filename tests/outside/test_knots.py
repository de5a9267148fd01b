"""Regina finds on our boards the knots and links that were asked for. KnotInfo's tables say which those are."""

import json
import random
import re

import pytest
import regina
from database_knotinfo import link_list
from knotwork import pd_code
from test_jones import random_board


@pytest.fixture(scope="module")
def table():
    """KnotInfo's prime knots, of up to 13 crossings. Its first row is a header, and its second the unknot."""
    return link_list()[2:]


@pytest.fixture(scope="module")
def small(table):
    return [knot for knot in table if int(knot["crossing_number"]) <= 10]


def positive_diagram(knot):
    """KnotInfo's positive diagram of a knot, which it may list as the mirror image."""
    link = regina.Link.fromPD(knot["positive_pd_notation"])
    if link.writhe() < 0:
        link.reflect()
    assert link.writhe() == link.size()
    return link


def signature(link):
    """The same just for equal diagrams on the sphere, with the same hands and directions."""
    return link.sig(False, False, False)


def moves_lead(ours, theirs):
    """Whether Regina finds Reidemeister moves from one diagram to the other, or to its mirror image."""
    goal = theirs.sig()
    return ours.sig() == goal or any(
        ours.rewrite(height, 1, lambda found, _: found == goal) for height in (1, 2, 3)
    )


def is_same_knot(ours, theirs):
    """A proof, and no mere invariant. The Jones polynomial tells the hand, since it is not symmetric."""
    return ours.jones() == theirs.jones() and ours.jones().minExp() > 0 and moves_lead(ours, theirs)


@pytest.fixture
def build(celtic, tmp_path):
    """Compiles a name or a file's text. Gives the link on the board's grid, and what `knots` lists there."""

    def run(asked):
        if not re.fullmatch(r"[\d_#]+", asked):
            (tmp_path / "asked.pd").write_text(asked, encoding="utf-8")
            asked = "asked.pd"
        celtic("compile", asked, "-o", "board.yaml")
        bare = (tmp_path / "board.yaml").read_text(encoding="utf-8").split("compiled:")[0]
        (tmp_path / "bare.yaml").write_text(bare, encoding="utf-8")
        link = regina.Link.fromPD(pd_code(bare.split("board: |")[1].split()))
        found = celtic("knots", "bare.yaml", "--pd")
        assert signature(regina.Link.fromPD(found["pd"])) == signature(link)
        return link, found["knots"]

    return run


def test_each_positive_knot_is_built_by_its_name_and_every_other_is_refused(celtic, build, small):
    built = 0
    for knot in small:
        if knot["positive"] == "N":
            assert "it is not positive" in celtic("compile", knot["name"], code=2)
            continue
        link, [listed] = build(knot["name"])
        assert is_same_knot(link, positive_diagram(knot)), knot["name"]
        assert (listed["name"], listed["name_basis"]) == (knot["name"], "diagram")
        built += 1
    assert (built, len(small)) == (42, 249)


def test_the_comparison_can_fail(small):
    first, second = (positive_diagram(knot) for knot in small if knot["name"] in ("5_1", "5_2"))
    mirrored = regina.Link(first)
    mirrored.reflect()
    assert is_same_knot(first, first)
    assert not is_same_knot(mirrored, first) and not moves_lead(first, second)


def test_a_board_with_one_side_closed_is_another_knot(small):
    [expected] = (positive_diagram(knot) for knot in small if knot["name"] == "7_4")
    assert is_same_knot(regina.Link.fromPD(pd_code(["┌┬┐", "└┴┘"])), expected)
    assert not is_same_knot(regina.Link.fromPD(pd_code(["╷┌┐", "└┴┘"])), expected)


def test_positive_codes_are_built_as_drawn_and_only_the_42_are_named(build, table):
    positive = [knot for knot in table if knot["positive"] == "Y" and knot["positive_pd_notation"]]
    for knot in positive:
        link = positive_diagram(knot)
        found, [listed] = build(link.pd())
        assert signature(found) == signature(link), knot["name"]
        expected = (knot["name"], "diagram") if int(knot["crossing_number"]) <= 10 else (None, None)
        assert (listed["name"], listed.get("name_basis")) == expected
    # This one has the Jones polynomial of 9_3.
    assert "12n_251" in {knot["name"] for knot in positive}


def test_a_refusal_names_a_crossing_that_regina_calls_left_handed(celtic, small, tmp_path):
    for knot in small:
        link = regina.Link.fromPD(knot["pd_notation"])
        link.reflect()
        (tmp_path / "mirror.pd").write_text(link.pd(), encoding="utf-8")
        message = celtic("compile", "mirror.pd", code=2)
        number = int(re.search(r"crossing (\d+), .* is left-handed", message)[1])
        assert regina.Link.fromPD(link.pd()).crossing(number - 1).sign() == -1
        assert ("the mirror image would do" in message) == (knot["positive"] == "Y"), knot["name"]


def test_links_are_built_as_drawn_or_refused(celtic, build, tmp_path):
    links = [link for link in link_list(proper_links=True)[1:] if int(link["crossing_number"]) <= 8]
    built = 0
    for row in links:
        link = regina.Link.fromPD(row["pd_notation_math"])
        if link.writhe() == link.size():
            found, _ = build(row["pd_notation_vector"])
        elif link.writhe() == -link.size():
            found, _ = build(f"Mirror[{row['pd_notation_math']}]")
            link.reflect()
        else:
            (tmp_path / "mixed.pd").write_text(row["pd_notation_math"], encoding="utf-8")
            assert "is left-handed" in celtic("compile", "mixed.pd", code=2)
            continue
        assert signature(found) == signature(link), row["name"]
        built += 1
    assert 20 < built < len(links) - 20


def test_the_names_on_random_boards(celtic, small, tmp_path):
    homfly = {knot["name"]: positive_diagram(knot).homfly() for knot in small if knot["positive"] == "Y"}
    rng, names = random.Random(4), set()
    for _ in range(300):
        rows = json.dumps("\n".join(random_board(rng, 6, 0.75, 1)))
        (tmp_path / "board.yaml").write_text(f"celtic: 1\nkind: board\nboard: {rows}\n", encoding="utf-8")
        for number, knot in enumerate(celtic("knots", "board.yaml")["knots"], 1):
            if knot["trivial"] or knot["crossings"] > 40:
                continue
            found = regina.Link.fromPD(celtic("knots", "board.yaml", "--pd", "--only", number)["pd"]).homfly()
            assert knot["name"] == next((name for name in homfly if homfly[name] == found), None), rows
            names.add(knot["name"])
    assert len(names) > 10
