import re

from playwright.sync_api import expect

CITED = re.compile("cited")


def test_a_hint_explains_highlights_and_then_suggests(board):
    board.play("3344", "1122")
    board.press("Hint")
    board.says("Row 2 scored nothing, so there is no Red or Blue.")
    expect(board.played_rows.nth(1)).to_have_class(CITED)
    expect(board.played_rows.nth(0)).not_to_have_class(CITED)
    board.press("Suggest a guess")
    board.says(re.compile(r"leaves at most \d+ of these \d+ codes"))
    board.press("Use this guess", "Check")
    expect(board.played_rows).to_have_count(3)
    assert board.stat("Hints used") == "2"


def test_the_optional_warning_names_the_row_and_never_blocks(board):
    board.play("1122")
    board.turn_on("Warn me")
    expect(board.page.locator("dialog[open]")).to_have_count(0)
    board.go("play/normal")
    board.keys(*"1345")
    board.says("cannot be the secret: row 1")
    expect(board.played_rows.first).to_have_class(CITED)
    warn = board.page.get_by_role("checkbox", name="Warn me")
    for is_on in (False, True):
        board.press("Settings")
        warn.set_checked(is_on)
        board.press("Close")
        board.says("cannot be the secret" if is_on else "9 rows to go")
    board.press("Check")
    expect(board.played_rows).to_have_count(2)


def test_a_check_does_not_wait_for_a_hint_and_the_late_hint_is_dropped(board):
    board.deal("87654", "hard", ["11223"])
    board.press("Hint")
    board.says("Row 1 scored nothing")
    board.keys(*"44556")
    board.page.evaluate(
        "['[data-action=suggest]', '#submit'].forEach(s => document.querySelector(s).click())"
    )
    board.says("Row 2: Green")
    assert board.stat("Hints used") == "1"


def test_review_from_stats_and_trying_again(board):
    board.play("1122", "2211", "3456")
    board.says("You won")
    board.press("See its rows")
    expect(board.dialog.get_by_role("img").first).to_have_accessible_name(
        re.compile("Row 1: Red, Red, Blue, Yellow")
    )
    board.press("Close", "New game", "Stats")
    board.aim_at(board.page.get_by_role("button", name="Won in 3"))
    review = board.page.get_by_role("dialog", name="Review")
    expect(review).to_contain_text("turning point was row 2")
    expect(review).to_contain_text("1,296 → 256")
    chart = review.get_by_role("img", name="0 exact, 0 partial (the answer given): 256")
    expect(chart.first).to_be_visible()
    board.aim_at(review.get_by_role("button", name="Try again from here").nth(1))
    board.says("does not count")
    board.play("3456")
    assert board.stat("Played") == "1"
