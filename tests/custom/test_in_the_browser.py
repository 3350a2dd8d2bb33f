from playwright.sync_api import expect


def test_an_impossible_custom_board_is_explained_and_a_devious_one_has_no_reveal(board):
    board.choose_mode("Custom")
    board.choose("Change the board")
    board.pick(board.dialog.get_by_label("Pegs"), "3")
    board.pick(board.dialog.get_by_label("Colours"), "2")
    board.aim_at(board.dialog.get_by_label("Repeats"))
    board.press("Start")
    expect(board.dialog).to_contain_text("3 pegs need at least 3 colours")
    board.aim_at(board.dialog.get_by_label("Repeats"))
    board.aim_at(board.dialog.get_by_label("Devious"))
    board.press("Start")
    expect(board.page.get_by_text("Board 3 × 2")).to_be_visible()
    expect(board.button("Reveal a peg")).to_be_hidden()


def test_bulls_and_cows_is_played_with_the_two_last_colours(board):
    board.go("custom")
    board.choose("Change the board")
    board.press("Bulls and Cows", "Start")
    expect(board.page.get_by_role("heading", level=1)).to_contain_text("Bulls and Cows")
    board.keys("0", "9", "ArrowDown")
    board.has_draft("A9A0")
    board.go("play/normal")
    board.keys("a", "9")
    board.has_draft("0000")
    board.go("custom")
    board.keys("ArrowRight")
    board.press("0 Teal", "Check")
    board.says("Row 1: Teal, Pink, Teal, Teal")
    board.play(board.secret_of("custom").lower())
    board.says("You won in 2")
