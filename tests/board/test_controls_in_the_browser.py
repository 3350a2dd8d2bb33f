import re

import pytest
from playwright.sync_api import expect

from support.fingers import Fingers, centre, double_tap


@pytest.fixture(params=["mouse", "touch"])
def pointer(request):
    """The board, a way to pick, and a way to drag."""
    if request.param == "mouse":
        return request.getfixturevalue("board"), lambda it: it.click(), lambda a, b: a.drag_to(b)
    phone = request.getfixturevalue("phone")
    fingers = Fingers(phone)

    def drag(source, target):
        fingers.carry(source, target)
        fingers.send("touchEnd")

    def tap(control):
        # Shift tells the page that this is no second half of a double tap.
        phone.keys("Shift")
        control.tap()

    return phone, tap, drag


def test_picking(pointer):
    board, pick, _ = pointer
    pick(board.hole(3))
    pick(board.colour(1))
    board.has_draft("0010", selected=4)
    pick(board.colour(2))
    board.has_draft("0012", selected=1)
    pick(board.hole(3))
    board.has_draft("0012", selected=3)
    pick(board.hole(3))
    board.has_draft("0002", selected=3)
    for digit in "345":
        pick(board.colour(digit))
    pick(board.button("Check"))
    pick(board.button("Use Orange"))
    board.has_draft("5000", selected=2)
    pick(board.button("Copy row 1"))
    board.has_draft("4532")


def test_dragging(pointer):
    board, _, drag = pointer
    drag(board.colour(6), board.hole(3))
    drag(board.colour(2), board.hole(1))
    board.has_draft("2060")
    drag(board.hole(1), board.hole(3))
    board.has_draft("6020")
    drag(board.hole(3), board.colour(4))
    board.has_draft("6000")
    drag(board.colour(4), board.status)
    board.has_draft("6000")
    untouched = "[scrollY, visualViewport.scale, getSelection().toString()]"
    assert board.page.evaluate(untouched) == [0, 1, ""]


def test_crossing_out_is_a_note_that_is_saved_and_never_blocks(pointer):
    board, pick, _ = pointer
    pick(board.button("Notes"))
    pick(board.button("Cross out Blue"))
    board.says("Noted: no Blue")
    board.press("Notes")
    expect(board.colour(2)).to_have_accessible_description("Crossed out")
    assert '"notes":[[["2","at most",0]]]' in board.stored("game/play/normal")
    pick(board.colour(2))
    board.has_draft("2000")
    board.keys("x", "2")
    board.says("Erased: no Blue")


def test_right_click_empties_a_hole_or_crosses_out_a_colour(board):
    board.keys(*"1234")
    board.hole(2).click(button="right")
    board.has_draft("1034", selected=2)
    board.colour(5).click(button="right")
    board.says("Noted: no Orange")


def test_a_cancelled_drag_or_a_second_finger_changes_nothing(phone):
    fingers = Fingers(phone)
    phone.keys(*"12")
    fingers.carry(phone.hole(1), phone.status)
    expect(phone.page.locator(".ghost")).to_have_count(1)
    fingers.send("touchCancel")
    expect(phone.page.locator(".ghost")).to_have_count(0)
    phone.has_draft("1200")

    fingers.carry(phone.colour(6), phone.hole(4))
    fingers.send("touchStart", centre(phone.hole(4)), centre(phone.colour(3)))
    fingers.send("touchEnd")
    phone.has_draft("1206")


def test_a_double_tap_places_two_pegs_and_only_a_pinch_zooms(phone):
    for _ in range(2):
        phone.page.touchscreen.tap(**centre(phone.colour(1)))
    phone.has_draft("1100")
    assert phone.page.evaluate("visualViewport.scale") == 1
    assert "scal" not in phone.page.locator("meta[name=viewport]").get_attribute("content").replace(
        "initial-scale", ""
    )
    actions = phone.page.locator("#app, #app *").evaluate_all(
        "all => all.map(e => getComputedStyle(e).touchAction)"
    )
    assert set(actions) == {"manipulation", "pinch-zoom"}


def test_keys_select_step_and_empty(board):
    board.keys("ArrowRight", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowDown")
    board.has_draft("0260", selected=3)
    board.keys("ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowLeft", "7", "5", "4")
    board.has_draft("5214", selected=4)
    board.keys("Backspace")
    board.has_draft("5210", selected=4)
    board.keys("Backspace")
    board.has_draft("5200", selected=3)
    board.keys("ArrowLeft", "Delete", "Delete")
    board.has_draft("5000", selected=2)


def test_typing_works_as_in_a_text_field(board):
    board.keys(*"1234", "Backspace", "5")
    board.has_draft("1235")
    board.keys("Enter")
    expect(board.played_rows).to_have_count(1)
    board.play("1111")
    board.keys(*"1235", "Enter")
    board.says("already in row 1")
    board.keys(*"65")
    expect(board.status).not_to_contain_text("already")
    board.keys(*"43")
    board.has_draft("6543")
    board.deal("12345", "hard")
    board.keys(*"12345", *"21")
    board.has_draft("21345", selected=3)
    board.keys("Backspace", "8")
    board.has_draft("28345")


def test_a_refused_row_can_be_tapped_in_again(phone):
    phone.play("1122")
    phone.press("Copy row 1", "Check")
    phone.says("already in row 1")
    for digit in "6543":
        phone.colour(digit).tap()
    phone.has_draft("6543")


def test_the_pads_arrows_and_letters_outside_latin_work_and_escape_leaves_the_notes(board):
    session = board.page.context.new_cdp_session(board.page)
    for key, code in (("ArrowRight", "Numpad6"), ("ArrowUp", "Numpad8"), ("ч", "KeyX")):
        session.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    board.has_draft("0100", selected=2)
    expect(board.page.locator("#notes :focus")).to_have_count(1)
    board.keys("Escape", "3")
    board.has_draft("0300")


def test_single_keys_act_only_within_the_game(board):
    board.tab_to(board.button("Help"))
    board.keys("1", "x")
    board.has_draft("0000")
    board.keys("Enter")
    expect(board.dialog).to_contain_text("Licences")
    board.keys("End")
    expect(board.dialog.get_by_text("Licences")).to_be_in_viewport()
    board.keys("Escape")
    board.page.mouse.click(3, 400)
    board.keys("1")
    board.press("Settings", "Close")
    board.keys("2")
    board.has_draft("1200")


def test_back_closes_one_dialog_and_nothing_else(board):
    page, dialogs = board.page, board.page.locator("dialog[open]")
    board.go("custom")
    board.press("Stats", "Reset stats")
    for still_open in (1, 0):
        page.evaluate("history.back()")
        expect(dialogs).to_have_count(still_open)
        assert page.url.endswith("#/custom")
    board.press("Help", "Close")
    page.evaluate("history.back()")
    expect(page).to_have_url(re.compile("#/play/normal$"))


def test_a_second_tap_never_lands_on_what_the_first_brought_up(phone):
    phone.keys(*"1122")
    double_tap(phone, "Check", lambda: phone.says("Row 1: Red"))
    phone.keys(*"3456")
    double_tap(phone, "Check", lambda: phone.says("You won"))
    assert phone.secret_of("play/normal") == "3456"

    phone.press("Review")
    expect(phone.dialog).to_contain_text("mattered most")
    phone.aim_at(phone.dialog.locator("summary").first)
    double_tap(phone, "Try again from here", lambda: phone.says("Same secret"))
    phone.has_draft("0000")

    phone.go("computer/normal")
    double_tap(phone, "Keep it in my head", lambda: phone.says("Guess 1 is"))
    assert '"keeping":"head"' in phone.stored("duel/normal")


def test_a_french_layout_shift_and_the_number_pad_all_place_colour_one(board):
    session = board.page.context.new_cdp_session(board.page)
    session.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "&", "code": "Digit1"})
    board.keys("Shift+Digit1", "Numpad1", "Control+Digit1")
    board.has_draft("1110")


def test_enter_after_clicking_is_exactly_one_check_even_pressed_twice(board):
    for digit in "1122":
        board.colour(digit).click()
    board.keys("Enter", "Enter")
    expect(board.played_rows).to_have_count(1)
    board.has_draft("0000")


def test_typing_ahead_of_the_answer_loses_no_key(board):
    board.page.keyboard.type("1122\n3344\n55")
    expect(board.played_rows).to_have_count(2)
    board.has_draft("5500")


def test_full_screen_by_key_and_button_and_not_where_it_is_lacking(visit):
    board = visit()
    board.keys("f")
    expect(board.page.locator(":fullscreen")).to_have_count(1)
    board.press("Settings", "Full screen")
    expect(board.page.locator(":fullscreen")).to_have_count(0)

    script = "Object.defineProperty(document, 'fullscreenEnabled', {value: undefined})"
    iphone = visit(script=script, wait=False, user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 17_0)")
    iphone.has_draft("0000")
    iphone.press("Settings")
    expect(iphone.dialog).to_be_visible()
    expect(iphone.dialog.get_by_text("Add to Home Screen")).to_be_visible()
    expect(iphone.page.locator("[data-full-screen]:not([hidden])")).to_have_count(0)


def test_the_install_hint_is_hidden_in_an_installed_iphone_app(visit):
    agent = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0)"
    iphone = visit(script="navigator.standalone = true", wait=False, user_agent=agent)
    iphone.has_draft("0000")
    iphone.press("Settings")
    expect(iphone.dialog).to_be_visible()
    expect(iphone.dialog.get_by_text("Add to Home Screen")).to_be_hidden()


def test_digits_play_again_after_the_header_was_used_by_keyboard(board):
    board.tab_to(board.button("New game"))
    board.keys("Enter")
    board.says("New game.")
    board.keys("1")
    board.tab_to(board.button("Help"))
    board.keys("Enter", "Tab", "Escape", "2")
    board.has_draft("1200")


def test_arrows_only_browse_a_closed_list_until_enter_takes_an_option(board):
    level = board.page.get_by_role("combobox", name="Level")
    board.tab_to(level)
    board.keys("ArrowDown")
    expect(level).to_have_value("hard")
    board.keys("Escape")
    expect(level).to_have_value("normal")
    assert board.page.url.endswith("play/normal")
    board.keys("ArrowUp", "ArrowDown", "h", "Enter")
    expect(board.hole(5)).to_be_visible()
    board.go("puzzle/easy")
    grade = board.page.get_by_role("combobox", name="Grade")
    board.tab_to(grade)
    board.keys("ArrowDown")
    board.page.mouse.click(3, 400)
    expect(grade).to_have_value("gentle")


def test_delete_empties_a_copied_row_from_its_end_and_an_empty_row_fills_from_its_start(phone):
    phone.play("1122")
    phone.press("Copy row 1", "Delete")
    phone.has_draft("1120")
    phone.press("4 Green", "Hole 1: Red", *["Delete"] * 4, "5 Orange")
    phone.has_draft("5000")
