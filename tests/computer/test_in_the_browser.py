from playwright.sync_api import expect

from support.fingers import double_click


def test_the_computer_asks_refuses_survives_a_reload_and_finds_the_slip(visit):
    board = visit("#/computer/normal", viewport={"width": 1280, "height": 860})
    board.select("Steady")
    expect(board.tile("Opponent")).to_have_text("Steady")
    board.press("Keep it in my head", "3 exact", "1 partial", "Check")
    board.says("the last peg has no other hole")
    for row in range(2, 6):
        board.keys("0", "0", "Enter")
        expect(board.played_rows).to_have_count(row)
    expect(board.page.get_by_role("radio", name="Guess 5")).to_be_checked()
    board.select("Guess 1")
    expect(
        board.page.get_by_text("Guess 1 splits 1,296 codes into 13 groups, leaving 256")
    ).to_be_visible()
    board.reload()
    board.keys("0", "0", "Enter")
    board.says("No code fits")
    board.keys(*"4444", "Enter")
    board.says("Row 3 should be 4 exact, 0 partial")
    board.press("Fix the answer in row 3", "4 exact", "Check")
    board.says("found your code in 3 guesses")


def test_the_computer_scores_itself_against_a_code_on_the_board(board):
    board.choose_mode("Computer")
    board.press("Set it on the board")
    board.has_draft("0000")
    board.play("1123")
    board.says("found your code in 1 guess")


def test_a_double_tap_on_next_guess_plays_one(board):
    board.go("computer/hard")
    board.press("Set it on the board")
    board.says("Set your code")
    board.play("87654")
    double_click(board, "Next guess", lambda: expect(board.played_rows).to_have_count(2))
    board.stat("Won")
    expect(board.played_rows).to_have_count(2)
