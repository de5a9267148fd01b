"""The knight's tour page under a hurried mouse, a keyboard and fingers."""

import itertools

import pytest
from browsers import PHONE, PHONE_SIDEWAYS
from playwright.sync_api import expect
from tour_page import GAME, enter, picture, pool, spot


def cells(page):
    return page.evaluate("game.steps.length")


def test_a_double_click_does_one_thing(page, start):
    start(GAME)
    for target, count in [
        ("#pool tr >> nth=0", 6),
        ("#step", 7),
        ("#layers [tabindex='0'] >> nth=0", 8),
        ("#undo", 7),
    ]:
        page.dblclick(target)
        assert cells(page) == count
        expect(page.locator("#message")).to_be_empty()
    page.mouse.dblclick(*spot(page, pool(page)[0]["cell"]))
    assert cells(page) == 8
    page.fill("#cell", " ".join(map(str, pool(page)[0]["cell"])))
    page.dblclick("#move button")
    assert cells(page) == 9
    expect(page.locator("#message")).to_be_empty()


def test_a_hint_holds_for_one_position(page, start):
    start(GAME)
    page.click("#hint")
    hinted = pool(page)[0]
    enter(page, "#cell", "2 2 1 forward")
    assert hinted["cell"] in [row["cell"] for row in pool(page)]
    expect(page.locator(".chosen")).to_have_count(0)
    page.keyboard.press("Escape")
    page.keyboard.type("hu")
    expect(page.locator(".chosen")).to_have_count(0)
    enter(page, "#sides", "6x6")
    page.keyboard.press("h")
    expect(page.locator("#layers .chosen")).to_have_attribute("title", "(1,1,1)")


def test_a_box_with_no_tour_gives_the_programs_reason(celtic, page, start):
    start("5x5")
    expect(page.locator("#hopeless")).to_contain_text("5x5 has no closed tour: every move changes")
    enter(page, "#sides", "6x6")
    expect(page.locator("#hopeless")).to_be_hidden()
    enter(page, "#sides", "3x2x3")
    expect(page.locator("#hopeless")).to_have_text(
        "3x2x3 has no closed tour: the two middle cells have no move."
    )
    boxes = [
        (n, l, m) for l, m, n in itertools.combinations_with_replacement(range(1, 11), 3) if l <= 3 and m <= 5
    ]
    reasons = page.evaluate("boxes => boxes.map(box => obstacleOf(box) ?? null)", list(map(list, boxes)))
    assert reasons == [celtic("tour", "exists", "x".join(map(str, box))).get("reason") for box in boxes]


def test_the_focus_stays_where_a_move_was_made(page, start):
    start(GAME)
    page.locator("#pool button").nth(1).focus()
    for count in [6, 7]:
        page.keyboard.press("Enter")
        assert cells(page) == count
        expect(page.locator("#pool button").nth(1)).to_be_focused()
    square = page.locator("#layers [tabindex='0']").first.get_attribute("data-step")
    page.press(f"#layers [data-step='{square}']", "Enter")
    expect(page.locator(f"#layers .filled[data-step='{square}']")).to_be_focused()
    page.focus("#peel")
    page.keyboard.press("u")
    assert cells(page) == 7

    enter(page, "#sides", "2x3")
    page.keyboard.press("p")
    page.press("#pool button >> nth=0", "Enter")
    expect(page.locator("#undo")).to_be_focused()
    page.keyboard.type("uu")
    page.press("#back", "Enter")
    expect(page.locator("#begin")).to_be_focused()


@pytest.mark.parametrize("size", [PHONE, PHONE_SIDEWAYS, (900, 400)], ids=["upright", "sideways", "wide"])
def test_on_a_phone_errors_are_in_sight_and_the_pool_has_room(open_page, start, fingers, size):
    page = start(GAME, on=open_page(size))
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
    assert page.locator("#scroll").bounding_box()["height"] >= 200
    fingers(page).tap("#pool tr >> nth=2")
    expect(page.locator("#count")).to_have_text("6 of 192 cells")
    for mistake in [
        lambda: enter(page, "#sides", "0x8"),
        lambda: fingers(page).tap("#layers [data-step='8 1 3']"),
    ]:
        mistake()
        expect(page.locator("#message.error")).to_be_in_viewport(ratio=1)
        fingers(page).tap("#message")
        expect(page.locator("#message")).to_be_empty()


def test_fingers_pinch_turn_and_play(open_page, start, fingers):
    page = start(GAME, on=open_page(PHONE))
    target = spot(page, [4, 2, 3])
    fingers(page).pinch(target, 50, 150)
    assert page.evaluate("view.camera") == pytest.approx({"turn": -0.5, "tilt": 0.36, "zoom": 3})
    assert spot(page, [4, 2, 3]) == pytest.approx(target, abs=2)
    fingers(page).drag((100, 250), (130, 250))
    assert page.evaluate("view.camera.turn") == pytest.approx(-0.3) and cells(page) == 5
    fingers(page).tap(spot(page, [4, 2, 3]))
    expect(page.locator("#forward-tip")).to_have_text("(4,2,3)")


def test_the_page_has_a_dark_theme(open_page, start):
    page = start(GAME, on=open_page(dark=True))
    ground = "Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0])"
    dark = picture(page)
    assert page.evaluate(ground) < 60
    page.click("#theme")
    assert page.evaluate(ground) > 200 and picture(page) != dark
