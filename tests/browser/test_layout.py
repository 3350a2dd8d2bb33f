import json

import pytest
from playwright.sync_api import expect

from codebreaker.store.games import GAME
from support.tour import PUZZLE, SIZES, every_screen, settle

# Whatever is too small to touch, off the side of the screen, or cut off inside its own box.
FAULTS = """(least) => {
    const within = [...document.querySelectorAll("#app, dialog[open]")].at(-1);
    const faults = [];
    for (const element of within.querySelectorAll("button, select, summary, input, a:not(p a)")) {
        const {width, height, left, right} = element.getBoundingClientRect();
        const name = element.ariaLabel ?? element.textContent;
        if (!element.checkVisibility()) continue;
        // Forty squares, or twelve rows in view, cannot all be thumb-sized. WCAG asks for 24 px.
        // Nor can seven holes beside an answer.
        const floor = element.closest(".notes, #played, .many-pegs .board") ? 24 : least;
        if (Math.min(width, height) < floor - 0.01) faults.push(`${name} is ${width} by ${height}`);
        if (left < 0 || right > innerWidth) faults.push(`${name} is off the screen`);
    }
    const boxes = within.querySelectorAll(".body, .coach, .rows, .tool, .lab");
    for (const element of [within, ...boxes]) {
        const {scrollWidth, clientWidth, className} = element;
        if (scrollWidth > clientWidth + 1) faults.push(`${className} overflows`);
    }
    for (const element of within.querySelectorAll("*")) {
        const hasText = [...element.childNodes].some((node) => node.data?.trim());
        const isSmall = parseFloat(getComputedStyle(element).fontSize) < 12;
        if (hasText && isSmall && element.checkVisibility()) faults.push(element.textContent);
    }
    for (const field of within.querySelectorAll("select, textarea, input")) {
        if (parseFloat(getComputedStyle(field).fontSize) < 16) faults.push(`${field.id} zooms`);
    }
    return faults;
}"""
PAGE_SCROLLS = """() => [document.scrollingElement, document.querySelector("#app")]
    .some((element) => element.scrollHeight > element.clientHeight + 1)"""


def test_every_screen_fits_every_size(phone):
    page = phone.page
    for screen in every_screen(phone):
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            settle(page)
            where = f"{screen} at {width} by {height}"
            assert page.evaluate(FAULTS, 44 if width == 390 else 24) == [], where
            assert not page.evaluate(PAGE_SCROLLS), where
            for part in page.locator("#draft:visible, #palette:visible, #submit:visible").all():
                expect(part, where).to_be_in_viewport(ratio=0.99)


def test_every_screen_holds_up_with_text_twice_the_size(phone):
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    for screen in every_screen(phone):
        settle(phone.page)
        assert phone.page.evaluate(FAULTS, 24) == [], screen


def test_every_size_keeps_clear_of_notches(phone):
    page, session = phone.page, phone.page.context.new_cdp_session(phone.page)
    insets = dict.fromkeys(("top", "right", "bottom", "left"), 30)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    padding = "getComputedStyle(document.querySelector('#app')).padding"
    found = set()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found.add(page.evaluate(padding))
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    assert found == {"30px"}


@pytest.mark.parametrize("size", [(390, 720), (360, 640)], ids=str)
def test_a_five_row_puzzle_shows_every_row_on_a_short_phone(phone, size):
    phone.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    phone.store("game/puzzle/hard", json.dumps(GAME.to_json(PUZZLE)))
    phone.go("puzzle/hard")
    settle(phone.page)
    assert (
        phone.page.locator("#rows").evaluate("(rows) => rows.scrollHeight - rows.clientHeight") <= 1
    )
