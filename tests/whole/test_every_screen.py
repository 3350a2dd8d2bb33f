"""One tour of every screen: it fits, passes axe, takes every press and reads as its snapshot."""

import re

import pytest
from playwright.sync_api import expect

from support.browsers import PHONE
from support.layout import FAULTS, MISFITS
from support.reach import PlaywrightHand, unreached
from support.tour import SIZES, every_screen, settle
from tools import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
VIOLATIONS = """async (runOnly) => {
    const rules = runOnly ? {} : {"target-size": {enabled: true}};
    const only = runOnly && {runOnly};
    const {violations} = await axe.run({resultTypes: ["violations"], rules, ...only});
    return violations.map((v) => [v.id, v.nodes.map((node) => node.html.slice(0, 120))]);
}"""
SCREENS = ROOT / "tests/whole/screens.txt"


def as_heard(page):
    """The accessibility tree of what is in front, less what differs from run to run."""
    tree = page.locator("#app, dialog[open]").last.aria_snapshot()
    tree = re.sub(r"127\.0\.0\.1:\d+", "localhost", tree)
    tree = re.sub(r"(?<=/own/)\w+", "GAME", tree)
    return re.sub(r"(?<=Next code and puzzle in ).*", "TIME", tree)


def faults_in_other_settings(page):
    """At every size, the widest of them dark, and then with text twice as large."""
    for size in SIZES:
        width, height = size
        is_dark = size == max(SIZES)
        page.emulate_media(color_scheme="dark" if is_dark else "light")
        page.set_viewport_size({"width": width, "height": height})
        yield from ((size, each) for each in page.evaluate(MISFITS, 44 if width == 390 else 24))
        if is_dark:
            yield from (("dark", each) for each in page.evaluate(VIOLATIONS, ["color-contrast"]))
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    settle(page)
    yield from (("large text", each) for each in page.evaluate(FAULTS, 24))
    page.evaluate("document.documentElement.style.fontSize = ''")
    page.set_viewport_size(PHONE)
    settle(page)


@pytest.mark.long
def test_every_screen(phone, request):
    page, heard, faults = phone.page, "", {}
    page.evaluate(AXE)
    for screen in every_screen(phone):
        heard += f"# {screen}\n{as_heard(page)}\n\n"
        found = [*page.evaluate(VIOLATIONS), *unreached(PlaywrightHand(page))]
        if found := [*found, *faults_in_other_settings(page)]:
            faults[screen] = found
    if request.config.getoption("accept_screens"):
        SCREENS.write_text(heard, "utf-8")
    assert faults == {}
    assert heard == SCREENS.read_text("utf-8"), "if this is meant, run with --accept-screens"


def test_the_line_of_keys_passes_axe(board):
    expect(board.page.get_by_role("contentinfo")).to_be_visible()
    board.page.evaluate(AXE)
    assert board.page.evaluate(VIOLATIONS) == []


def test_the_check_of_presses_finds_a_dead_field_list_and_switch_and_a_covered_button(visit):
    board = visit()
    board.press("Settings")
    board.page.evaluate(
        """() => {
            const settings = document.querySelector("#settings");
            for (const kind of ["pointerdown", "click"])
                settings.addEventListener(kind, (e) => e.preventDefault());
            document.querySelector("#export").style.pointerEvents = "none";
        }"""
    )
    assert {
        "the list Language takes no press",
        "the field New player’s name takes no press",
        "the button Dark takes no press",
        "Export is covered",
    } <= set(unreached(PlaywrightHand(board.page)))
