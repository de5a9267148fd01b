"""The camera that the viewer and the editor share: fingers, sizes, and a drag that a page claims."""

import pytest
from browsers import PHONE, PHONE_SIDEWAYS
from playwright.sync_api import expect
from viewer_page import box_of, is_in_view, middle, scale, settle, spot

# A second camera on a canvas of its own, which claims the presses on the board's left half.
CLAIMING_CAMERA = """() => {
    const canvas = document.createElement("canvas");
    canvas.style.cssText = "position: fixed; z-index: 9";
    document.body.append(canvas);
    window.log = [];
    const drag = {
        move: () => log.at(-1) === "move" || log.push("move"),
        end: (event) => log.push(`end ${camera.hit(event).column}`),
        cancel: () => log.push("cancel"),
    };
    window.camera = new Camera(new Painter(viewer.board, canvas), {
        claim: (event) => (camera.point(event).column < 3.5 ? drag : undefined),
        tap: () => log.push("tap"),
    });
    camera.fit();
}"""


def test_fingers_pinch_about_their_middle_and_pan(show, open_page, fingers, instances):
    page = show(instances / "figure-13.yaml", on=open_page(PHONE))
    before, cell = scale(page), spot(page, 12, 6)
    fingers(page).pinch(cell, 60, 180)
    assert scale(page) == pytest.approx(3 * before, abs=3)
    assert spot(page, 12, 6) == pytest.approx(cell, abs=4)
    expect(page.locator("#gadget")).to_be_hidden()
    cell = spot(page, 12, 6)
    fingers(page).drag((100, 200), (160, 240))
    assert spot(page, 12, 6) == pytest.approx((cell[0] + 60, cell[1] + 40), abs=1)
    fingers(page).pinch((200, 250), 180, 60)
    assert scale(page) == before


def test_a_touch_shows_the_length_and_the_gadget(celtic, show, open_page, fingers, instances):
    longest = max(start["length"] for start in celtic("verify", instances / "figure-13.yaml")["starts"])
    page = show(instances / "figure-13.yaml", on=open_page(PHONE))
    x, y = spot(page, 0, 7)
    fingers(page).trace([(x, y), (x + 3, y), (x, y)])
    expect(page.locator("#tip")).to_contain_text("Knot of length")
    expect(page.locator("#tip")).to_be_in_viewport(ratio=1)
    expect(page.locator("#gadget h2")).to_have_text("Source vertex middle")
    lengths = set()
    for down in [0.1, 0.9]:
        fingers(page).tap(spot(page, 21, 8, 0.2, down))
        lengths.add(page.locator("#tip").text_content().split(":")[0])
    assert f"Knot of length {longest}" in lengths


def test_a_resize_refits_a_fitted_view_and_keeps_the_middle_of_another(show, page, instances):
    show(instances / "figure-13.yaml")
    large = scale(page)
    page.set_viewport_size({"width": 700, "height": 400})
    page.wait_for_function("viewer.canvas.width < 700")
    assert is_in_view(page, 0, 0, 22, 18) and scale(page) < large
    page.set_viewport_size({"width": 1200, "height": 800})
    page.wait_for_function("viewer.canvas.width > 700")
    assert scale(page) == large
    page.keyboard.type("/west\n++")
    before, close = middle(page), scale(page)
    page.set_viewport_size({"width": 700, "height": 600})
    page.wait_for_function("viewer.canvas.width < 700")
    assert page.evaluate("Object.values(viewer.camera.centre)") == before and scale(page) == close
    assert is_in_view(
        page, *(box_of(page, "west")[axis] + box_of(page, "west")[axis + 2] // 2 for axis in (0, 1))
    )


@pytest.mark.parametrize("size", [PHONE, PHONE_SIDEWAYS], ids=["upright", "sideways"])
def test_on_a_phone_every_control_and_the_result_are_in_sight(show, open_page, instances, size):
    page = show(instances / "claiming.yaml", on=open_page(size))
    settle(page)
    outside = """() => [...document.querySelectorAll(":is(header, footer, #zoom) :is(button, input, select, b)")]
        .filter((part) => {
            const {left, top, right, bottom, width} = part.getBoundingClientRect();
            return !width || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        }).map((part) => part.outerHTML)"""
    assert page.evaluate(outside) == []
    assert page.locator("#board").bounding_box()["height"] > 0.4 * size[1]


def test_a_claimed_drag_does_not_pan_and_a_second_finger_cancels_it(show, page, fingers, instances):
    show(instances / "finished-game.yaml")
    page.evaluate(CLAIMING_CAMERA)
    state = "() => [log.splice(0), camera.centre.column, camera.painter.scale]"
    _, column, side = page.evaluate(state)

    def drag(start, button="left"):
        page.mouse.move(start, 400)
        page.mouse.down(button=button)
        page.mouse.move(start + side, 400, steps=2)
        page.mouse.up(button=button)
        return page.evaluate(state)

    assert drag(600 - side) == [["move", "end 3"], column, side]
    assert drag(700) == [[], column - 1, side]
    assert drag(500, "middle") == [[], column - 2, side]
    page.mouse.click(1000, 400)
    assert page.evaluate(state)[0] == ["tap"]
    fingers(page).pinch((500, 400), 100, 200)
    log, _, pinched = page.evaluate(state)
    assert log == ["cancel"] and pinched == pytest.approx(2 * side, abs=1)
