import pytest
from playwright.sync_api import expect

from support import host as faults
from support.fingers import box_of
from support.layout import FAULTS, PAGE_SCROLLS
from support.tour import crowded_screens, settle
from tools.languages import translated

SAY = {language.tag: language.translations().gettext for language in translated()}
# What the page showed on each frame, from the very first.
FRAMES = """
    window.frames_seen = new Set();
    const look = () => {
        const check = document.querySelector("#submit");
        window.wasEmpty ||= !!document.querySelector(".app:not(.opening) #played:empty");
        if (check?.checkVisibility({visibilityProperty: true})) frames_seen.add(check.textContent);
        requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
"""


@pytest.mark.offline
def test_the_first_paint_follows_the_browser_and_switching_offline_keeps_the_game(visit, host):
    board = visit(locale="de-AT", script=FRAMES)
    page, german, french = board.page, SAY["de"], SAY["fr"]
    assert page.evaluate("[...frames_seen]") == [german("Check")]
    assert not [path for path in host.requests if "/fr/" in path]
    board.deal("3456", guesses=["1122"])
    board.press(german("Hint"), german("Show me"))
    board.says("Blau")
    board.keys("5")
    expect(page.get_by_text(german("Ready offline"))).to_be_attached()
    host.stop()

    for say, name in ((german, "Français"), (french, "English")):
        board.press(say("Settings"))
        with page.expect_event("load"):
            board.pick(page.get_by_label(say("Language"), exact=True), name)
        board.wait_for_engine()
        expect(page.locator("#hint")).to_contain_text("Bleu" if say is german else "Blue")
        assert page.evaluate("[...frames_seen]") == [french("Check") if say is german else "Check"]
        assert not page.evaluate("wasEmpty"), "the game must not seem lost while Python starts"
        expect(page.locator("meta[content=notranslate]")).to_have_count(1)
    board.has_draft("5000")
    expect(board.played_rows).to_have_count(1)


def test_another_language_gets_english_and_a_missing_translation_is_reported(visit, host):
    board = visit(locale="pt-BR")
    expect(board.button("Check")).to_be_visible()
    expect(board.page.locator("meta[content=notranslate]")).to_have_count(0)
    host.faults["page.js"] = faults.missing
    expect(visit(locale="es-MX", wait=False).button("Retry")).to_be_visible()


def test_the_language_is_not_switched_when_a_reload_would_lose_the_game(visit):
    board = visit(script="Storage.prototype.setItem = () => { throw 1 }")
    board.play("1111")
    board.press("Settings")
    board.pick(board.page.get_by_label("Language", exact=True), "Deutsch")
    expect(board.dialog).to_contain_text("cannot be changed")
    expect(board.played_rows).to_have_count(1)


def test_arabic_runs_right_to_left_but_holes_do_not_and_any_digits_place_pegs(visit):
    board = visit(locale="ar-EG")
    page = board.page
    board.deal("3456")
    keyboard = page.context.new_cdp_session(page)
    for key in "٣۴５6":
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key})
    holes = [box_of(hole)["x"] for hole in page.locator("#draft .hole:visible").all()]
    assert holes == sorted(holes)
    assert box_of(page.locator("[data-open=home]"))["x"] > page.viewport_size["width"] / 3
    board.keys("Enter")
    expect(page.locator("#app")).to_have_attribute("data-outcome", "won")
    board.go("lab/score")
    expect(page.locator(".cm-content")).to_have_css("direction", "ltr")
    board.press(SAY["ar"]("Run"))
    board.says(SAY["ar"]("Exact is always 0"))


@pytest.mark.parametrize("tag", SAY)
def test_crowded_screens_fit_the_smallest_phone(visit, tag):
    board = visit(
        locale=tag, viewport={"width": 320, "height": 568}, has_touch=True, is_mobile=True
    )
    found = {}
    for screen in crowded_screens(board):
        settle(board.page)
        found[screen] = board.page.evaluate(FAULTS, 24) + board.page.evaluate(PAGE_SCROLLS) * [
            "scrolls"
        ]
    assert {screen: each for screen, each in found.items() if each} == {}
