import json
from datetime import timedelta

from playwright.sync_api import expect

from support.calendar import TODAY
from support.device import game_record


def test_a_puzzle_names_the_row_that_a_wrong_attempt_contradicts(board):
    board.go("puzzle/easy")
    board.pick(board.page.get_by_label("Grade"), "Fiendish")
    board.says("New game")
    board.press("Copy row 1", "Check")
    board.says("cannot be the secret: row 1")
    board.play(board.secret_of("puzzle/easy"))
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
    phone.says("Solved, with")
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
    board.aim_at(board.page.get_by_role("link", name="Today’s puzzle"))
    expect(board.page.get_by_role("heading", level=1)).to_have_text("Puzzle, 16 Mar")
