import json
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from codebreaker.features.daily.table import FIRST_MONDAY, WEEKS, puzzle_for
from codebreaker.store.games import GAME
from support.calendar import TODAY
from support.device import game_record
from support.fingers import double_tap
from support.tour import WIN_IN_TWO, settle

LONGEST_DAY = max(
    (FIRST_MONDAY + timedelta(n) for n in range(7 * WEEKS)),
    key=lambda day: len(puzzle_for(day).guesses),
)


def test_a_puzzle_names_the_row_that_a_wrong_attempt_contradicts(board):
    board.go("puzzle/normal")
    board.pick(board.page.get_by_label("Grade"), "Fiendish")
    board.says("New game")
    board.press("Copy row 1", "Check")
    board.says("cannot be the secret: row 1")
    board.play(board.secret_of("puzzle/normal"))
    expect(board.tile("Solved")).to_have_text("1 of 3")


def test_a_puzzle_is_solved_by_hints_and_its_solution_stepped_through(phone):
    puzzle = json.loads(game_record("5626")) | {"route": "puzzle/normal", "grade": "gentle"}
    phone.store("game/puzzle/normal", json.dumps(puzzle | {"given": ["3555", "4242", "4341"]}))
    phone.go("puzzle/normal")
    phone.press("Notes")
    while not phone.button("Use this guess").is_visible():
        phone.press("Hint", "Show me", "Note it")
        phone.says("Noted:")
    phone.press("Use this guess", "Check")
    phone.says("Solved in 1 try, with")
    phone.press("Solution")
    expect(phone.page.locator("#hint-number")).to_contain_text("1 of")
    phone.keys(*["ArrowRight"] * 12)
    phone.says("The notes fill every hole: Orange, Purple, Blue, Purple")
    phone.press("Done")
    expect(phone.button("Solution")).to_be_visible()


def test_three_pegs_placed_before_midnight_stay_through_it_and_through_a_reload(visit):
    board = visit("#/dailypuzzle")
    board.keys(*"123")
    board.wake_at(TODAY + timedelta(days=1))
    board.says("You are finishing yesterday’s puzzle")
    board.reload()
    board.has_draft("1230")
    board.press("Home")
    expect(board.page.get_by_role("link", name="Puzzle, 15 Mar")).to_be_visible()
    board.aim_at(board.page.get_by_role("link", name="Today’s puzzle").first)
    expect(board.page.get_by_role("heading", level=1)).to_have_text("Puzzle, 16 Mar")


def test_hint_asks_before_it_costs_a_miss_and_then_the_stream_goes_on(phone):
    phone.go("puzzle")
    phone.press("Hint")
    phone.confirm("Cancel")
    phone.play(phone.secret_of("rated"))
    phone.says("Solved, first try")
    expect(phone.page.get_by_role("img", name="Your rating went from 800")).to_be_in_viewport()
    phone.press("Next", "Hint")
    phone.confirm("Take a hint")
    expect(phone.tile("Missed")).to_contain_text("−")
    phone.press("Next")
    expect(phone.tile("Missed")).to_have_count(0)


def test_stats_opens_at_the_rating_from_a_puzzle_and_at_its_top_from_a_game(phone):
    phone.go("puzzle")
    phone.press("Stats")
    expect(phone.page.get_by_text("No technique stands out")).to_be_in_viewport(ratio=0.99)
    phone.press("Close")
    phone.go("play/normal")
    phone.press("Stats")
    expect(phone.page.locator("#stats-overall h3").first).to_be_attached()
    expect(phone.page.locator("#stats-levels")).to_be_in_viewport(ratio=0.99)


def test_a_win_in_two_is_played_by_taps_and_a_miss_lights_the_clash(phone):
    phone.store("game/rated/two", json.dumps(GAME.to_json(WIN_IN_TWO)))
    phone.go("puzzle/two")
    phone.press("6 Purple", "6 Purple", "5 Orange", "5 Orange", "Check")
    clashing = phone.page.get_by_role("listitem").filter(has_text="So would another")
    expect(clashing).to_have_count(2)
    expect(clashing.last).to_be_in_viewport(ratio=0.99)
    phone.play("1561")
    phone.says("Solved in 2 tries")


@pytest.mark.parametrize("day", [LONGEST_DAY, date(2027, 3, 12), date(2027, 3, 14)], ids=str)
def test_every_clue_stays_in_view_with_the_notes_and_each_hint_open(phone, day):
    phone.page.set_viewport_size({"width": 390, "height": 780})
    settle(phone.page)
    level, grade, secret, guesses = puzzle_for(day)
    record = game_record(secret, level, game_id=f"{day:%Y%m%d}")
    puzzle = json.loads(record) | {"route": f"puzzle/{level}", "grade": grade}
    phone.store(f"game/puzzle/{level}", json.dumps(puzzle | {"given": guesses}))
    phone.go(f"puzzle/{level}")
    expect(phone.button("Check")).to_be_in_viewport(ratio=0.99)
    for _ in range(4):
        phone.press("Hint")
        phone.says("What follows?")
        phone.press("Show me")
        expect(phone.button("Note it")).to_be_in_viewport(ratio=0.99)
        for row in phone.played_rows.all():
            expect(row).to_be_in_viewport(ratio=0.99)
        expect(
            phone.page.locator("#notes [data-role=new], #notes [data-role=supposed]").first
        ).to_be_visible()
    # The colours come back for whoever presses Check before the row is full.
    phone.press("Check")
    expect(phone.page.get_by_role("group", name="Colours")).to_be_in_viewport(ratio=0.99)
    expect(phone.button("Check")).to_be_in_viewport(ratio=0.99)


def test_two_quick_taps_on_a_count_make_two(phone):
    phone.play("1122")
    phone.press("Notes")
    name = "How many Yellow, at least: not noted"
    double_tap(phone, name, lambda: phone.says("Noted: at least"))
    phone.says("Noted: at least two Yellows")


def test_how_many_is_tapped_and_a_lesson_leaves_the_notes_as_they_were(phone):
    phone.play("1122")
    phone.press("Notes", "How many Yellow, at least: not noted", "How many Yellow, at least: 1")
    phone.says("Noted: at least two Yellows")
    phone.press("Undo", "Undo", "Hint", "Show me")
    phone.aim_at(phone.page.get_by_role("link", name="Learn this"))
    phone.press("Back to the game")
    expect(phone.button("Notes")).to_have_attribute("aria-pressed", "true")
    expect(phone.button("How many Yellow, at least: not noted")).to_be_visible()
