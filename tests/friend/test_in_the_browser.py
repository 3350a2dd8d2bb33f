import re

from playwright.sync_api import expect

from support.fingers import double_tap


def test_a_challenge_is_set_handed_over_and_joined_by_its_short_code(board):
    board.play("1122")
    board.choose_mode("With a friend")
    board.choose("Send a secret")
    board.says("Choose a secret")
    board.keys(*"6611", "Enter")
    expect(board.dialog.get_by_label("Text to share")).to_have_value(re.compile("#/shared/"))
    expect(board.dialog.get_by_role("img", name="QR code")).to_be_visible()
    code = board.page.locator("#share-code").inner_text()
    board.press("Play on this device")
    board.says("Find the secret")
    board.has_draft("0000")
    board.play("1234")

    board.choose_mode("Classic")
    expect(board.played_rows).to_have_accessible_name(re.compile("Red, Red, Blue, Blue"))
    board.press("Home")
    expect(board.page.get_by_role("link", name=code)).to_be_visible()
    board.press("Enter a code")
    field = board.page.get_by_label("Have a challenge code?")
    board.type_into(field, code[:-1])
    board.keys("Enter")
    expect(board.dialog).to_contain_text("wrong length")
    board.type_into(field, code.lower().replace("-", " "))
    board.keys("Enter")
    expect(board.tile("Code")).to_have_text(code)
    board.play("6611")
    board.says("You won in 2")
    board.go(f"shared/{code}).")
    expect(board.secret).to_have_count(0)
    board.press("Play it again")
    board.says("New game")
    board.play("6611")


def test_a_mangled_link_is_explained_over_the_game_in_progress(board):
    board.play("1122")
    for route, cause in (
        ("shared/C3RT-CGD2", "wrong or missing"),
        ("<img src=x>", "does not lead"),
        ("play/%", "no level"),
    ):
        board.go(route)
        board.says(cause)
        expect(board.played_rows).to_have_count(1)
        assert board.page.url.endswith("#/play/normal")


def test_the_code_of_a_secret_for_a_friend_outlasts_the_dialog_but_its_pegs_do_not(board):
    board.go("challenge/normal")
    board.keys(*"1234", "Enter")
    expect(board.dialog).to_contain_text("C3RT-CGD1")
    board.page.mouse.click(3, 3)
    expect(board.dialog).to_have_count(0)
    board.has_draft("0000")
    board.says("C3RT-CGD1")


def test_keys_do_nothing_in_a_panel_or_a_text_field(board):
    board.press("Home", "Enter a code")
    field = board.page.get_by_label("Have a challenge code?")
    board.type_into(field, "f1x2")
    expect(field).to_have_value("f1x2")
    board.keys("Escape")
    board.press("Back to the game")
    board.has_draft("0000")
    assert not board.page.evaluate("!!document.fullscreenElement")


def test_a_second_tap_on_set_secret_presses_nothing_in_its_dialog(phone):
    phone.go("challenge/normal")
    phone.keys(*"1234")
    double_tap(phone, "Set secret", lambda: expect(phone.dialog).to_be_visible())
    expect(phone.dialog.locator(".said")).to_be_empty()
