import json

from playwright.sync_api import expect

from support.device import game_record


def test_a_puzzle_names_the_row_that_a_wrong_attempt_contradicts(board):
    board.go("puzzle/easy")
    board.page.get_by_label("Grade").select_option("fiendish")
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
