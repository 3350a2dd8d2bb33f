import json
import re
from itertools import combinations
from statistics import median

import pytest
from playwright.sync_api import expect

from codebreaker import Rules, codes_left, score
from codebreaker.store.games import GAME
from support.board import NAMES
from support.naive import all_guesses, naive_groups
from support.tour import LARGEST, RATED


class BlindPlayer:
    """Has only the keyboard, the accessibility tree and the status region."""

    def __init__(self, board):
        self.board = board

    def activate(self, role, name):
        self.reach(self.board.page.get_by_role(role, name=name).last)

    def reach(self, target):
        expect(target).to_be_visible()
        for _ in range(80):
            if target.evaluate("(element) => element === document.activeElement"):
                return self.board.keys("Enter")
            self.board.keys("Tab")
        pytest.fail(f"Tab never reaches {target}")

    def choose(self, mode, heard):
        self.reach(self.board.button("Home"))
        self.activate("link", re.compile(f"^{mode}"))
        expect(self.board.page.get_by_role("heading", level=1)).to_contain_text(heard)

    def rows(self):
        tree = self.board.page.get_by_role("main").aria_snapshot()
        found = re.findall(r'listitem "Row \d+: (.*?)\. (?:(\d) exact, (\d) partial|Waiting)', tree)
        return [
            (
                "".join(str(NAMES.index(name)) for name in pegs.split(", ")),
                (int(e or 0), int(p or 0)),
            )
            for pegs, e, p in found
        ]

    def rules(self):
        tree = self.board.page.get_by_role("main").aria_snapshot()
        return Rules(tree.count('button "Hole '), len(re.findall(r'button "\d \w+"', tree)))

    def solve(self):
        rules = self.rules()
        while not self.rows() or self.rows()[-1][1] != (rules.pegs, 0):
            self.board.play(next(iter(codes_left(rules, self.rows()))))
        self.board.says(re.compile("You won|Solved|found it"))

    def tell_the_codes_apart(self):
        listed = self.board.page.get_by_role("list", name="The codes left").aria_snapshot()
        codes = [
            "".join(str(NAMES.index(name)) for name in pegs.split(", "))
            for pegs in re.findall(r'listitem: "?([\w, ]*\w)', listed)
        ]
        guesses = all_guesses(self.rules())
        self.board.play(next(g for g in guesses if len(naive_groups(g, codes)) == len(codes)))
        self.board.says("Solved, first try")


def test_every_mode_can_be_finished_by_keyboard_and_ear(board):
    player = BlindPlayer(board)
    board.store("game/rated", json.dumps(GAME.to_json(RATED)))
    player.solve()
    player.activate("button", "Review")
    expect(board.dialog).to_contain_text("mattered most")
    player.reach(board.dialog.locator("summary").last)
    player.activate("button", "Try again from here")
    board.says("does not count")
    player.solve()
    for mode, heard in (
        ("Today’s code", "Daily"),
        ("Today’s puzzle", "Puzzle"),
        ("Puzzles", "Puzzles"),
        ("Devious", "Devious"),
        ("Custom", "Custom"),
    ):
        player.choose(mode, heard)
        player.solve()
    board.go("puzzle/two")
    player.tell_the_codes_apart()

    player.choose("Learn", "Learn")
    player.activate("link", re.compile("^Exact pegs"))
    board.says("is the right colour in the right hole")
    player.activate("button", "My turn")
    board.says("Count the pegs")
    board.keys("2", "0", "Enter")
    board.says("Right!")
    board.go("learn/nothing-scored")
    player.activate("button", "My turn")
    board.says("Then cross out")
    player.reach(board.button("Red in hole 1: possible"))
    board.keys("1", "2")
    player.activate("button", "Check")
    board.says("Right!")

    player.choose("With a friend", "With a friend")
    player.activate("button", "On this device")
    player.activate("button", "Start")
    for _ in range(2):
        board.says("look away")
        board.keys(*"2516", "Enter")
        player.activate("button", re.compile("^I am "))
        board.says("Your turn")
        player.solve()
        player.activate("button", re.compile("Next round|New match"))
    player.activate("button", "Send a secret")
    board.says("Choose a secret")
    board.keys(*"2516", "Enter")
    player.activate("button", "Play on this device")
    board.says("Find the secret")
    player.solve()

    player.choose("Computer", "Computer")
    player.activate("button", "Keep it in my head")
    for row in range(1, 7):
        board.says(f"Guess {row} is")
        exact, partial = score(player.rows()[-1][0], "2516")
        board.keys(str(exact), str(partial), "Enter")
        if exact == 4:
            break
    board.says("found your code")


def test_a_guess_makes_one_announcement(board):
    board.status.evaluate(
        """(status) => {
            window.announced = [];
            const added = (change) => [...change.addedNodes].map((node) => node.textContent);
            new MutationObserver((changes) => announced.push(...changes.flatMap(added)))
                .observe(status, {childList: true, subtree: true});
        }"""
    )
    board.play("1122")
    assert board.page.evaluate("announced.splice(0)") == [
        "Row 1: Red, Red, Blue, Blue. 0 exact, 0 partial. "
        "No marks: none of these colours is in the secret."
    ]
    expect(board.page.get_by_role("status")).to_have_count(1)


@pytest.mark.parametrize("name", ["Stats", "Settings", "Help", "Reveal a peg"])
def test_a_dialog_holds_and_returns_focus(board, name):
    board.tab_to(board.button(name))
    board.keys("Enter")
    expect(board.dialog).to_be_visible()
    for _ in range(12):
        board.keys("Tab")
        assert not board.page.evaluate("!!document.activeElement.closest('#app')")
    board.keys("Escape")
    expect(board.button(name)).to_be_focused()


def test_motion_is_brief_and_stops_when_reduced(board):
    longest = """() => Math.max(...[...document.querySelectorAll("#app *")]
        .filter((element) => element.checkVisibility())
        .map((element) => parseFloat(getComputedStyle(element).animationDuration)))"""
    board.page.emulate_media(reduced_motion="no-preference")
    board.play("3456")
    assert 0 < board.page.evaluate(longest) < 0.25
    board.page.emulate_media(reduced_motion="reduce")
    assert board.page.evaluate(longest) == 0


# The grey level of each pixel of a screenshot.
GREYS = """async (bytes) => {
    const size = {resizeWidth: 24, resizeHeight: 24};
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]), size);
    const pen = new OffscreenCanvas(24, 24).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const {data} = pen.getImageData(0, 0, 24, 24);
    const grey = (i) => 0.3 * data[i] + 0.59 * data[i + 1] + 0.11 * data[i + 2];
    return [...Array(576).keys()].map((pixel) => grey(4 * pixel));
}"""


def with_every_colour(board):
    board.store("game/custom", json.dumps(GAME.to_json(LARGEST.check("A788888"))))
    board.go("custom")
    expect(board.page.locator("#palette .peg:visible")).to_have_count(10)


@pytest.mark.parametrize(
    "sight", ["achromatopsia", "deuteranopia", "protanopia", "tritanopia", "forced colours"]
)
def test_pegs_and_marks_differ_by_more_than_colour(board, sight):
    page = board.page
    page.emulate_media(color_scheme="dark")
    with_every_colour(board)
    session = page.context.new_cdp_session(page)
    if sight == "forced colours":
        page.emulate_media(forced_colors="active")
    else:
        session.send("Emulation.setEmulatedVisionDeficiency", {"type": sight})
    pegs = page.locator("#palette .peg").all() + page.locator(".empty .hole").all()[:1]
    for things in (pegs, board.played_rows.locator(".marks i").all()[:3]):
        pictures = [page.evaluate(GREYS, list(thing.screenshot())) for thing in things]
        for (i, one), (j, other) in combinations(enumerate(pictures), 2):
            assert sum(abs(a - b) > 60 for a, b in zip(one, other, strict=True)) >= 12, (i, j)
    session.detach()


def test_forced_dark_modes_leave_pegs_and_marks_as_light_as_they_were(board):
    page, session = board.page, board.page.context.new_cdp_session(board.page)
    with_every_colour(board)
    things = page.locator("#palette .peg, #played .exact, #played .partial").all()

    def lightness():
        return [median(page.evaluate(GREYS, list(thing.screenshot()))) for thing in things]

    before = lightness()
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    after = lightness()
    session.send("Emulation.setAutoDarkModeOverride")
    assert after == pytest.approx(before, abs=35)
    expect(page.locator("meta[name=darkreader-lock]")).to_have_count(1)


def test_help_has_a_key_to_the_colours(board):
    board.press("Help")
    entry = board.dialog.get_by_role("listitem").filter(has_text="Green")
    expect(entry).to_contain_text("Green: 4, diamond")
    expect(entry.locator("svg:visible")).to_have_count(1)
