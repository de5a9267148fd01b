"""What the viewer's tests share."""

import pytest


def spot(page, row, column, across=0.5, down=0.5):
    """Where the window shows a point of a cell."""
    script = """box => {
        const {left, top} = viewer.canvas.getBoundingClientRect(), [x, y, side] = viewer.painter.rectangle(box);
        return [left + x, top + y, side];
    }"""
    x, y, side = page.evaluate(script, [row, column, 1, 1])
    return x + across * side, y + down * side


def settle(page):
    page.evaluate("() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def picture(page):
    settle(page)
    return page.evaluate("() => viewer.canvas.toDataURL()")


def scale(page):
    return page.evaluate("viewer.painter.scale")


def is_in_view(page, row, column, height=1, width=1):
    settle(page)
    x, y, across, down = page.evaluate("box => viewer.painter.rectangle(box)", [row, column, height, width])
    canvas = page.locator("#board").bounding_box()
    return x >= 0 and y >= 0 and x + across <= canvas["width"] + 1 and y + down <= canvas["height"] + 1


def middle(page):
    """The row and column in the middle of the view, to compare with."""
    return pytest.approx(page.evaluate("Object.values(viewer.camera.centre)"), abs=0.02)


def box_of(page, name):
    return page.evaluate("name => gadgetsNamed(viewer.board, name)[0].box", name)
