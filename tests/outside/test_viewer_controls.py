"""The viewer's controls: the speed, the move box, following, keys, the theme and links."""

import pytest
from playwright.sync_api import expect
from viewer_page import box_of, is_in_view, middle, picture, scale


@pytest.fixture
def figure_13(instances):
    return instances / "figure-13.yaml"


def test_the_speed_can_be_changed_before_and_during_play(show, page, figure_13):
    show(figure_13)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.select_option("#speed", "1")
    page.click("#play")
    page.clock.run_for(3200)
    expect(page.locator("#move")).to_have_value("3")
    page.keyboard.type("]]]")
    expect(page.locator("#speed")).to_have_value("10")
    page.clock.run_for(1050)
    expect(page.locator("#move")).to_have_value("13")


def test_the_move_box_goes_to_a_move_and_names_a_wrong_one(show, page, figure_13):
    show(figure_13)
    page.keyboard.type("m20\n")
    expect(page.locator("#status")).to_contain_text("Move 20 of 55")
    for typed in ["56", "x", "-1", ""]:
        page.fill("#move", typed)
        page.keyboard.press("Enter")
        expect(page.locator("#notice")).to_have_text(f"“{typed}” is no move: they run from 0 to 55.")
        expect(page.locator("#move")).to_have_value("20")
    page.keyboard.type("m7")
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#status")).to_contain_text("Move 21 of 55")


def test_the_view_follows_the_moves_until_told_not_to(show, page, figure_13):
    show(figure_13, "--crop", "output")
    latest = "viewer.board.box(viewer.board.moves[viewer.board.step - 1])"
    assert not is_in_view(page, 0, 7)
    page.click("#first")
    assert is_in_view(page, 0, 7)
    for step in [1, 30, 55]:
        page.locator("#slider").fill(str(step))
        assert is_in_view(page, *page.evaluate(latest))
    page.click("#follow")
    page.locator("#slider").fill("1")
    assert not is_in_view(page, 0, 7)
    page.keyboard.press("f")
    assert is_in_view(page, 0, 7)


def test_step_opens_on_a_move_and_keeps_the_rest(show, page, figure_13):
    show(figure_13)
    whole = picture(page)
    page.goto("about:blank")
    show(figure_13, "--step", "5")
    expect(page.locator("#status")).to_contain_text("Move 5 of 55")
    expect(page.locator("#verdict")).to_have_text("Yes")
    page.click("#last")
    page.evaluate("() => { viewer.painter.marksFinalMove = false; viewer.camera.redraw(); }")
    assert picture(page) == whole


def test_keys_work_after_every_control(show, page, figure_13):
    show(figure_13)
    page.evaluate("() => { navigator.clipboard.writeText = async () => {}; }")
    buttons = [
        "first",
        "last",
        "previous",
        "next",
        "follow",
        "in",
        "out",
        "fit",
        "colouring",
        "theme",
        "link",
    ]
    uses = [lambda name=name: page.click(f"#{name}") for name in buttons] + [
        lambda: page.click("#slider"),
        lambda: (page.focus("#speed"), page.keyboard.press("ArrowDown")),
        lambda: (page.click("#find"), page.keyboard.type("west\n")),
        lambda: page.locator("#gadget").get_by_role("button", name="west → both").click(),
        lambda: page.locator("#gadget").get_by_role("button", name="Close").click(),
        lambda: (page.click("#move"), page.keyboard.type("9\n")),
    ]
    for use in uses:
        use()
        for key in ["Home", "ArrowRight", "ArrowRight"]:
            page.keyboard.press(key)
        assert page.evaluate("viewer.board.step") == 2
    expect(page.locator("#speed")).to_have_value("10")

    # Space plays, and does not press the button that has the focus.
    page.click("#in")
    before = scale(page)
    page.keyboard.type("[[[ ")
    expect(page.locator("#play")).to_have_text("Pause")
    assert scale(page) == before


def test_the_theme_follows_the_system_and_can_be_changed(show, open_page, figure_13):
    page = show(figure_13, on=open_page(dark=True))
    brightness = """() => [
        viewer.painter.context.getImageData(0, 0, 1, 1).data[0],
        Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]),
    ]"""
    dark = picture(page)
    assert max(page.evaluate(brightness)) < 60
    page.click("#theme")
    assert picture(page) != dark and min(page.evaluate(brightness)) > 200
    page.keyboard.press("d")
    assert picture(page) == dark


def test_a_link_brings_back_the_place_the_move_and_the_gadget(show, page, open_page, figure_13):
    show(figure_13)
    page.keyboard.type("/west\nm17\n+k")
    page.keyboard.press("Shift+ArrowUp")
    page.click("#link")
    expect(page.locator("#notice")).to_contain_text("The link to this place and move is")
    other = open_page((700, 900))
    other.goto(page.evaluate("location.href"))
    expect(other.locator("#status")).to_contain_text("Move 17 of 55")
    expect(other.locator("#gadget h2")).to_have_text("Source vertex west")
    expect(other.locator("#colouring")).to_have_attribute("aria-pressed", "true")
    assert other.evaluate("Object.values(viewer.camera.centre)") == middle(page)
    span = "viewer.link.side() / viewer.camera.wanted"
    assert other.evaluate(span) == pytest.approx(page.evaluate(span), abs=0.01)

    # The address keeps up by itself.
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    page.wait_for_function("location.hash.includes('move=54')")


def test_a_link_can_be_typed_and_a_wrong_one_is_named(show, page, figure_13):
    show(figure_13, link="#gadget=east&move=3")
    expect(page.locator("#status")).to_contain_text("Move 3 of 55")
    assert is_in_view(page, *box_of(page, "east")) and not is_in_view(page, 21, 0)
    page.evaluate("location.hash = 'at=20,2'")
    expect(page.locator("#gadget")).to_be_hidden()
    assert [20.5, 2.5] == middle(page)
    page.evaluate("location.hash = 'move=99&gadget=<b>&at=1&span=0&mvoe=2'")
    expect(page.locator("#notice")).to_have_text(
        "The link asks for “mvoe=2” and “move=99” and “gadget=<b>” and “at=1” and “span=0”, "
        "which this page does not have."
    )
    expect(page.locator("#status")).to_contain_text("Move 55 of 55")
    assert is_in_view(page, 0, 0, 22, 18)
