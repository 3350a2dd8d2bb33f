import re

import pytest
from playwright.sync_api import expect

from support.board import TOLD
from support.tour import settle

CITED = re.compile("cited")
IS_ON_TOP = """(row) => {
    const {x, y, width, height} = row.getBoundingClientRect();
    const at = (down) => document.elementFromPoint(x + width / 2, y + down);
    return row.contains(at(4)) && row.contains(at(height - 4));
}"""


def test_a_hint_points_explains_is_noted_and_then_suggests(board):
    board.play("3344", "1122")
    board.press("Hint")
    board.says("Nothing scored. Look at row 2.")
    expect(board.played_rows.nth(1)).to_have_class(CITED)
    expect(board.played_rows.nth(0)).not_to_have_class(CITED)
    expect(board.page.locator("[data-lit]")).to_have_count(4)
    board.press("Show me")
    conclusion = board.page.locator("#hint-conclusion")
    expect(conclusion).to_have_text("No Red or Blue.")
    expect(conclusion.locator(".peg")).to_have_count(2)
    board.press("Note it", "3 Yellow")
    expect(board.page.locator("#played .dim")).to_have_count(4)
    expect(conclusion).to_be_visible()
    for _ in range(2):
        board.press("Suggest a guess")
        board.says(re.compile(r"leaves at most \d+ of \d+ possible codes"))
        board.press("Hint")
        board.says("Time to guess")
    board.press("Use this guess", "Check")
    expect(board.played_rows).to_have_count(3)
    assert board.stat("Hints used") == "3", "the step, the advice and the guess"


@pytest.mark.parametrize("size", [(390, 844), (390, 720), (360, 640)], ids=str)
def test_a_hint_with_no_empty_rows_to_take_hides_no_row_that_it_cites(phone, size):
    page = phone.page
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    phone.deal("71385", "hard", ["22446", *(f"1{a}{b}78" for a in "23" for b in "12356")])
    settle(page)
    labelled = False
    for _ in range(3):
        for button, text in (("Hint", "What follows?"), ("Show me", TOLD)):
            phone.press(button)
            phone.says(text)
            settle(page)
            expect(page.locator("#draft")).to_be_in_viewport(ratio=0.99)
            assert all(row.evaluate(IS_ON_TOP) for row in page.locator("#played .cited").all())
        expect(page.locator("#hint-conclusion")).to_be_in_viewport(ratio=0.99)
        names_a_hole = bool(re.search(r"holes? \d", page.locator("#hint").inner_text()))
        assert page.locator(".hole-label").first.is_visible() == names_a_hole
        labelled |= names_a_hole
    assert labelled


def test_notes_work_by_keys_and_outlast_a_reload(visit):
    board = visit("#/play/hard")
    board.keys("x", "ArrowDown", "ArrowRight", "Space")
    expect(board.button("Blue in hole 2: ruled out")).to_be_focused()
    board.keys("Enter", "8", "7", "u")
    board.says("Erased: no White")
    board.keys("ArrowUp", *["ArrowRight"] * 4, "Space")
    board.says("Noted: at least one Red")
    board.keys("Space")
    board.says("Noted: at least two Reds")
    expect(board.button("Check")).to_be_in_viewport(ratio=1)
    board.reload()
    board.press("Notes")
    for name in (
        "Blue in hole 2: certain",
        "Red in hole 2: ruled out",
        "Black in hole 5: ruled out",
    ):
        expect(board.button(name)).to_be_in_viewport(ratio=1)
    board.press("Undo")
    expect(board.button("How many Red, at least: 1")).to_be_visible()
    board.keys("Escape")
    board.play("12345")


def test_the_optional_warning_names_the_row_and_never_blocks(board):
    board.play("1122")
    board.press("Settings")
    board.select("Warn me")
    board.press("Close")
    board.go("play/normal")
    board.keys(*"1345")
    board.says("cannot be the secret: row 1")
    expect(board.played_rows.first).to_have_class(CITED)
    for choice, said in (("Allow", "9 rows to go"), ("Warn me", "cannot be the secret")):
        board.press("Settings")
        board.select(choice)
        board.press("Close")
        board.says(said)
    board.press("Check")
    expect(board.played_rows).to_have_count(2)


@pytest.mark.parametrize(
    ("secret", "level", "played", "guess"),
    [("87654", "hard", "11223", "44556"), ("6666", "normal", "1234", "4556")],
    ids=["a slow hint", "a hint that is found first"],
)
def test_a_check_does_not_wait_for_a_hint_and_the_late_hint_is_dropped(
    board, secret, level, played, guess
):
    board.deal(secret, level, [played])
    board.press("Hint")
    board.says("Nothing scored")
    board.keys(*guess)
    # By script: both presses must come before the engine answers, however quick it is.
    board.page.evaluate(
        "['[data-action=suggest]', '#submit'].forEach(s => document.querySelector(s).click())"
    )
    board.says("Row 2: Green")
    assert board.stat("Hints used") == "1"
