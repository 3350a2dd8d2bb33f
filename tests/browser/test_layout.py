import pytest
from playwright.sync_api import expect

from support.tour import every_screen

# Whatever is too small to touch, off the side of the screen, or cut off inside its own box.
FAULTS = """(least) => {
    const within = [...document.querySelectorAll("#app, dialog[open]")].at(-1);
    const faults = [];
    for (const element of within.querySelectorAll("button, select, summary, input, a:not(p a)")) {
        const {width, height, left, right} = element.getBoundingClientRect();
        const name = element.ariaLabel ?? element.textContent;
        if (!element.checkVisibility()) continue;
        if (Math.min(width, height) < least - 0.01) faults.push(`${name} is ${width} by ${height}`);
        if (left < 0 || right > innerWidth) faults.push(`${name} is off the screen`);
    }
    for (const element of [within, ...within.querySelectorAll(".body, .coach, .rows, .tool")]) {
        const {scrollWidth, clientWidth, className} = element;
        if (scrollWidth > clientWidth + 1) faults.push(`${className} overflows`);
    }
    return faults;
}"""
PAGE_SCROLLS = """() => [document.scrollingElement, document.querySelector("#app")]
    .some((element) => element.scrollHeight > element.clientHeight + 1)"""


def settle(page):
    page.evaluate(
        "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
    )
    page.evaluate("() => document.getAnimations().forEach((animation) => animation.finish())")


@pytest.mark.parametrize(
    "size", [(320, 568), (390, 844), (844, 390), (820, 1180), (1440, 900)], ids=str
)
def test_every_screen_fits(request, size):
    board = request.getfixturevalue("board" if size[0] > 1000 else "phone")
    board.page.set_viewport_size({"width": size[0], "height": size[1]})
    for screen in every_screen(board):
        settle(board.page)
        assert board.page.evaluate(FAULTS, 44 if size[0] == 390 else 24) == [], screen
        assert not board.page.evaluate(PAGE_SCROLLS), screen
        for part in board.page.locator("#draft:visible, #palette:visible, #submit:visible").all():
            expect(part, screen).to_be_in_viewport(ratio=0.99)


def test_every_screen_holds_up_with_text_twice_the_size(phone):
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    for screen in every_screen(phone):
        settle(phone.page)
        assert phone.page.evaluate(FAULTS, 24) == [], screen
