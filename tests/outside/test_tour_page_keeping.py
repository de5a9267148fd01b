"""The knight's tour page loses no game, and claims no save that it cannot know of."""

from playwright.sync_api import expect
from tour_page import GAME, enter, pool

ASKS = "() => !window.dispatchEvent(new Event('beforeunload', { cancelable: true }))"


def expect_cells(page, text):
    expect(page.locator("#count")).to_have_text(f"{text} cells")


def test_a_reload_keeps_the_game_and_the_earlier_ones(page, start):
    start("6x6")
    page.keyboard.type("ppps")
    first = page.evaluate("saveText(game)")
    page.reload()
    assert page.evaluate("saveText(game)") == first
    expect(page.locator("#message")).to_have_text("This is the game as you left it.")
    enter(page, "#sides", "4x4x4")
    page.reload()
    expect_cells(page, "0 of 64")
    page.click("#back")
    page.reload()
    assert page.evaluate("saveText(game)") == first
    expect(page.locator("#back")).to_be_hidden()


def test_two_tabs_keep_a_game_each(page, start, open_page):
    start("6x6")
    page.keyboard.type("pp")
    other = open_page(beside=page)
    other.goto(page.url)
    expect_cells(other, "2 of 36")
    other.keyboard.type("ppp")
    page.wait_for_function("Object.values(localStorage).some(entry => entry.includes('length: 5'))")
    page.bring_to_front()
    page.keyboard.type("p")
    for tab, cells in [(page, 3), (other, 5)]:
        tab.bring_to_front()
        tab.reload()
        expect_cells(tab, f"{cells} of 36")


def test_a_page_written_afresh_opens_on_its_own_position(page, start):
    start("6x6")
    page.keyboard.type("ppp")
    page.evaluate("localStorage.setItem(keeper.prefix + 'damaged', '{')")
    start(GAME)
    expect_cells(page, "5 of 192")
    page.click("#back")
    expect_cells(page, "3 of 36")


def test_a_download_that_is_lost_is_not_called_saved_and_the_game_stays(page, start):
    start("6x6")
    page.keyboard.type("ppp")
    mine = pool(page)
    with page.expect_download() as download:
        page.click("#save")
    download.value.delete()
    expect(page.locator("#message")).to_have_text(
        "Asked the browser to download tour-6x6.yaml. Check that it arrived; the game stays here too."
    )
    page.reload()
    assert pool(page) == mine


def test_full_storage_is_reported_and_closing_still_asks(page, start):
    start("6x6")
    page.evaluate("""() => {
        for (let size = 1 << 22, key = 0; size > 0; key++) {
            try { localStorage.setItem(`filler ${key}`, "x".repeat(size)); } catch { size >>= 1; }
        }
    }""")
    page.keyboard.type("pp")
    expect_cells(page, "2 of 36")
    expect(page.locator("#unkept")).to_be_visible()
    with page.expect_download():
        page.click("#save")
    expect(page.locator("#message")).to_have_text(
        "Asked the browser to download tour-6x6.yaml. Check that it arrived."
    )
    assert page.evaluate(ASKS)
    page.evaluate("localStorage.clear()")
    page.keyboard.type("p")
    expect(page.locator("#unkept")).to_be_hidden()
