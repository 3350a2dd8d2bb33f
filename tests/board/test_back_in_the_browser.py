"""Back closes the top layer, and never takes away what was played under it."""

from playwright.sync_api import expect

from support.fingers import Fingers, centre, double_click


def enter_rows(board, *rows):
    for guess, exact, partial in rows:
        board.play(guess)
        board.press(f"{exact} exact", f"{partial} partial", "Check")
        expect(board.played_rows.last).to_contain_text(f"{exact} exact, {partial} partial")


def test_back_closes_explore_and_keeps_the_rows_entered_under_it(phone):
    phone.choose_mode("Analyse")
    phone.press("Explore")
    enter_rows(phone, ("1122", 1, 0), ("1344", 0, 1), ("3526", 1, 2))
    phone.page.go_back()
    expect(phone.page.locator("#explore")).to_be_hidden()
    phone.press("Stats", "Close")
    expect(phone.played_rows).to_have_count(3)
    assert phone.page.url.endswith("1122-1-0/1344-0-1/3526-1-2")


def test_back_after_mending_a_row_leaves_and_forward_finds_it_mended(phone):
    phone.press("Home")
    expect(phone.button("Back to the game")).to_be_visible()
    phone.go("analyse/normal/1122-0-0/1122-1-0")
    phone.press("Fix the answer in row 1", "1 exact", "Check")
    phone.says("codes left")
    enter_rows(phone, ("3344", 0, 1))
    phone.page.go_back()
    expect(phone.button("Back to the game")).to_be_visible()
    phone.page.go_forward()
    expect(phone.played_rows).to_have_count(3)
    expect(phone.played_rows.first).to_contain_text("1 exact, 0 partial")


def test_back_from_the_home_returns_to_the_latest_rows(phone):
    phone.go("analyse/normal")
    phone.press("Explore")
    enter_rows(phone, ("1122", 1, 0))
    phone.press("Home")
    expect(phone.button("Back to the game")).to_be_visible()
    phone.page.go_back()
    expect(phone.played_rows).to_have_count(1)


def test_back_closes_the_review_of_a_challenge_and_keeps_its_result(phone):
    phone.go("shared/C3RT-CGD1")
    phone.press("Notes", "Notes")
    phone.play("1111", "1234")
    phone.press("Review")
    expect(phone.dialog).to_contain_text("mattered most")
    phone.page.go_back()
    expect(phone.dialog).to_have_count(0)
    phone.press("Stats", "Close")
    phone.says("You won in 2")
    assert phone.page.url.endswith("/result")


def test_back_adds_no_entry_since_chrome_would_then_skip_them_all(phone):
    phone.deal("3456", guesses=["1122"])
    phone.press("Notes", "Hint")
    phone.says("What follows?")
    phone.page.evaluate("() => { history.pushState = () => (window.hasPushed = true) }")
    for layer in ("#hint", "#notes"):
        phone.page.go_back()
        expect(phone.page.locator(layer)).to_be_hidden()
    assert not phone.page.evaluate("delete history.pushState; window.hasPushed")


def test_mending_a_row_keeps_the_pegs_in_the_draft_row(board):
    board.go("analyse/normal/1122-1-0")
    board.keys(*"34")
    board.press("Fix the answer in row 1", "Change its pegs", "Cancel")
    board.has_draft("3400")
    board.press("Fix the answer in row 1", "2 exact", "Check")
    expect(board.played_rows).to_contain_text("2 exact")
    board.has_draft("3400")


def test_a_second_press_on_the_same_spot_counts_unless_it_is_half_of_a_double(board, phone):
    for _ in range(2):
        board.press("Home", "Back to the game")
        board.has_draft("0000")
    double_click(board, "Home", lambda: expect(board.button("Back to the game")).to_be_visible())
    board.press("Stats", "Close")
    expect(board.button("Back to the game")).to_be_visible()

    fingers, spot = Fingers(phone), centre(phone.button("Home"))
    fingers.tap(spot)
    expect(phone.button("Back to the game")).to_be_visible()
    fingers.tap(spot, after=0.55)
    phone.has_draft("0000")
