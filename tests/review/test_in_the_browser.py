import re

from playwright.sync_api import expect


def test_review_from_stats_and_trying_again(board):
    board.play("1122", "2211", "3456")
    board.says("You won")
    expect(board.played_rows.nth(1)).to_contain_text("Wasted")
    expect(board.page.get_by_text("2 good guesses and 1 wasted guess.")).to_be_visible()
    board.press("Review")
    board.aim_at(board.page.get_by_role("button", name="See its rows"))
    expect(board.dialog.get_by_role("img").first).to_have_accessible_name(
        re.compile("Row 1: Red, Red, Blue, Yellow")
    )
    board.keys("Escape")
    expect(board.dialog).to_contain_text("mattered most")
    board.press("Close", "New game", "Stats")
    board.aim_at(board.page.get_by_role("button", name="Won in 3"))
    review = board.page.get_by_role("dialog", name="Review")
    expect(review).to_contain_text("Row 2 mattered most")
    expect(review.get_by_role("radio", name="Wasted")).to_be_checked()
    expect(review.get_by_text("tells you nothing")).to_be_visible()
    board.aim_at(review.get_by_role("button", name="Try again from here"))
    board.says("does not count")
    board.play("3456")
    assert board.stat("Played") == "1"


def test_the_longest_review_fits_a_phone_and_a_row_opens_in_analyse(phone):
    phone.deal("55555", "hard", [f"1{a}{b}78" for a in "234" for b in "1256"])
    phone.page.set_viewport_size({"width": 390, "height": 780})
    phone.press("Review")
    expect(phone.dialog).to_contain_text("mattered most")
    rows = phone.dialog.get_by_role("radio")
    for part in (rows.first, rows.last, phone.dialog.get_by_text("The numbers")):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(phone.dialog.get_by_text("Guesses lost").first).to_be_hidden()
    phone.aim_at(rows.nth(1))
    phone.press("Analyse")
    expect(phone.page).to_have_url(re.compile("analyse/hard/12178-0-0$"))
