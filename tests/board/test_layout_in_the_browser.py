"""What the board keeps in view, and what it keeps still."""

import pytest
from playwright.sync_api import expect

from support.board import TOLD
from support.fingers import box_of
from support.tour import ELEVEN_ROWS, settle
from tools import ROOT

PLACES = """() => [...document.querySelectorAll("#secret .hole, #played > li, #draft .hole")]
    .map((part) => JSON.stringify(part.getBoundingClientRect()))"""


def resize(board, width, height):
    board.page.set_viewport_size({"width": width, "height": height})
    settle(board.page)


def all_in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("device", "size"), [("phone", (390, 780)), ("board", (1366, 650))])
def test_every_row_of_hard_and_the_controls_fit(request, device, size):
    board = request.getfixturevalue(device)
    resize(board, *size)
    board.turn_on("Codes left")
    board.deal("55555", "hard", ELEVEN_ROWS)
    all_in_view(*board.played_rows.all(), board.hole(5), board.colour(8))
    all_in_view(*map(board.button, ("Check", "Reveal a peg")), board.page.get_by_label("Level"))
    all_in_view(*map(board.tile, ("Guess", "Wins", "Codes left")))
    board.play("66666")
    all_in_view(*board.played_rows.all(), board.button("New game"))


def test_five_rows_stay_in_view_with_the_notes_open_on_hard(phone):
    resize(phone, 390, 780)
    phone.deal("55555", "hard", ELEVEN_ROWS)
    phone.press("Notes", "Black in hole 5: possible", "5 Orange")
    phone.has_draft("50000")
    all_in_view(*phone.played_rows.all()[-5:], phone.hole(1), phone.button("Check"))
    all_in_view(*map(phone.button, ("Red in hole 1: possible", "Black in hole 5: ruled out")))


@pytest.mark.parametrize("size", [(390, 780), (360, 640), (780, 390), (1366, 650)], ids=str)
def test_no_row_moves_when_a_hint_the_notes_or_an_ending_comes(phone, size):
    page = phone.page
    resize(phone, *size)
    phone.turn_on("Codes left")
    phone.go("play/normal")
    first_hole = box_of(phone.hole(1))["x"]
    phone.play("1122", "3344")
    assert box_of(phone.hole(1))["x"] == first_hole
    places = page.evaluate(PLACES)
    for button, said in (
        ("Hint", "What follows?"),
        ("Show me", TOLD),
        ("Note it", "Noted"),
        ("Close the hint", "rows to go"),
        ("Notes", "Tap a square"),
    ):
        phone.press(button)
        phone.says(said)
        settle(page)
        assert page.evaluate(PLACES) == places, button
    phone.keys("Escape")
    phone.play("3456")
    assert page.evaluate(PLACES)[:6] == places[:6]


def test_closed_notes_dim_colours_and_show_the_few_that_a_hole_has_left(phone):
    phone.play("1122")
    phone.press("Notes", "Cross out Red", "Cross out Blue", "Green in hole 2: possible", "Notes")
    expect(phone.page.locator("#palette .dim")).to_have_count(2)
    expect(phone.hole(2).locator(".pips .peg")).to_have_count(3)
    expect(phone.hole(2)).to_have_accessible_description(
        "Your notes leave Yellow, Orange or Purple."
    )
    expect(phone.hole(1).locator(".pips .peg")).to_have_count(0)


def test_back_closes_one_layer_at_a_time_and_only_then_leaves(phone):
    page = phone.page
    phone.go("play/easy")
    phone.deal("3456", guesses=["1122"])
    phone.press("Notes", "Hint")
    phone.says("What follows?")
    phone.press("Help")
    layers = [page.locator(each) for each in ("#help", "#hint", "#notes")]
    while layers:
        for layer in layers:
            expect(layer).to_be_visible()
        page.go_back()
        expect(layers.pop(0)).to_be_hidden()
    expect(page.get_by_label("Level")).to_have_value("normal")
    page.go_back()
    expect(page.get_by_label("Level")).to_have_value("easy")


def test_back_closes_a_solution(phone):
    phone.go("puzzle/easy")
    phone.play(phone.secret_of("puzzle/easy"))
    phone.press("Solution")
    expect(phone.button("Close the hint")).to_be_visible()
    phone.page.go_back()
    expect(phone.button("Solution")).to_be_visible()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Puzzle")


@pytest.mark.parametrize("size", [(390, 780), (375, 553), (780, 390), (1366, 650)], ids=str)
def test_a_square_stays_put_when_a_tap_on_it_takes_away_a_reply_or_a_hint(phone, size):
    def tap_until(colour, hole, *states):
        square = phone.page.get_by_role("button", name=f"{colour} in hole {hole}")
        square.scroll_into_view_if_needed()
        place = box_of(square)
        for state in states:
            phone.aim_at(square)
            expect(square).to_have_accessible_name(f"{colour} in hole {hole}: {state}")
            settle(phone.page)
            assert box_of(square) == pytest.approx(place, abs=0.5)

    resize(phone, *size)
    phone.go("learn/compare-colours")
    phone.press("My turn")
    expect(phone.button("Show me")).to_be_visible()
    tap_until("Red", 1, "ruled out", "certain")
    phone.press("Check")
    expect(phone.page.locator("#message.refused")).to_be_visible()
    tap_until("Red", 1, "possible", "ruled out")

    phone.deal("3456", guesses=["1122"])
    if not phone.page.locator("#notes").is_visible():
        phone.press("Notes")
    tap_until("Yellow", 1, "ruled out")
    phone.press("Hint")
    phone.says("hunch")
    tap_until("Yellow", 1, "certain", "possible")


def test_a_what_if_is_read_whole_on_a_small_phone_with_the_notes_open(phone):
    resize(phone, 375, 553)
    guesses, secret = ["5365", "4136", "4341", "2533"], "4426"
    phone.deal(secret, guesses=guesses)
    phone.press("Notes", "Hint")
    while phone.page.locator("#hint-name").inner_text() != "What if":
        phone.press("Show me", "Note it", "Next hint")
        phone.says("What follows?")
    phone.press("Show me")
    phone.says(TOLD)
    settle(phone.page)
    last_line = box_of(phone.page.locator("#hint-lines > *").last)
    chips = box_of(phone.page.locator("#chips"))
    assert last_line["y"] + last_line["height"] <= chips["y"] + 1
    all_in_view(phone.page.locator("#hint-conclusion"), phone.button("Note it"))


def test_a_report_in_settings_covers_no_button(phone):
    resize(phone, 375, 553)
    phone.press("Settings")
    phone.import_file((ROOT / "tests/frozen/backup-1.json").read_bytes())
    report = phone.dialog.get_by_text("Added 45 results")
    all_in_view(report)
    top, height = (box_of(report)[each] for each in ("y", "height"))
    for button in phone.dialog.locator(".body button:visible").all():
        box = box_of(button)
        assert box["y"] + box["height"] <= top or box["y"] >= top + height
