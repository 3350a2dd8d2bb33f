import re

from playwright.sync_api import expect


def test_correcting_one_count_of_an_answer_keeps_the_other(board):
    board.go("analyse/normal/1122-1-1")
    board.press("Fix the answer in row 1", "2 partial")
    expect(board.button("1 exact")).to_have_attribute("aria-pressed", "true")
    board.press("Check")
    expect(board.played_rows).to_contain_text(["1 exact, 2 partial"])


def test_a_board_on_a_table_is_entered_fixed_and_explored(board):
    board.choose_mode("Analyse")
    board.says("Enter a guess")
    for row, guess in enumerate(("1122", "1111"), 1):
        board.keys(*guess, "Enter")
        board.says(f"What answer did row {row} get?")
        board.keys(str(row - 1), "0", "Enter")
        expect(board.tile("Rows")).to_have_text(str(row))
    board.says("No code fits rows 1 and 2 together")
    board.press("Fix the answer in row 2", "Change its pegs")
    board.keys(*"3344", "Enter")
    expect(board.page).to_have_url(re.compile("analyse/normal/1122-0-0/3344-1-0$"))
    board.select("Best guesses")
    board.aim_at(board.page.get_by_role("button", name="Best").first)
    board.says("Best. Guesses lost: 0.00")
    board.press("Fix the answer in row 1", "Remove the row")
    board.confirm("Remove")
    expect(board.tile("Codes left")).to_have_text("256")
