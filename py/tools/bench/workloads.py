"""What stopwatch.mjs times inside Pyodide. Arguments arrive as JSON."""

import json

from codebreaker import LEVELS, Rules
from codebreaker.coach.hints import next_hint
from codebreaker.coach.judge import judge_of
from codebreaker.coach.puzzles import generate
from codebreaker.coach.review import remembered
from codebreaker.coach.routes import deductions
from codebreaker.commands import respond
from codebreaker.core.codeset import row_mask
from codebreaker.core.game import Game
from codebreaker.core.position import Position
from codebreaker.core.route import Route
from codebreaker.core.rules import Answer, Row
from codebreaker.core.work import finish
from codebreaker.protocol import AboutRow, Request
from codebreaker.solver.minimax import smallest_largest_group
from codebreaker.solver.splitter import Splitter
from codebreaker.store.games import GAME
from codebreaker.store.records import Records

HARD = LEVELS["hard"]


def search(history: str) -> int:
    """Like the baseline, start from the bare history and keep only tables about the board."""
    row_mask.cache_clear()
    rows = tuple(Row(guess, Answer(*answer)) for guess, *answer in json.loads(history))
    return finish(smallest_largest_group(Splitter(Position(HARD, rows))))[1]


def review(guesses_json: str) -> int:
    """The commands that the Review panel sends for a game won by its last guess."""
    guesses = json.loads(guesses_json)
    game = Game("bench", Route.parse("play/hard"), "2027-01-01", HARD, guesses[-1])
    for guess in guesses:
        game = game.check(guess)
    records = Records({})
    records.write("game/play/hard", GAME, game)
    saved = {"game/play/hard": records.text("game/play/hard")}
    remembered.clear()
    judge_of.cache_clear()
    for row in range(1, len(guesses) + 1):
        command = AboutRow(kind="review", record="game/play/hard", row=row)
        request = Request(command=command, changes={}, today=game.begun, now=0, entropy="", site="")
        reply = finish(respond(saved, request))["reply"]
    return len(reply["review"]["rows"])


def first_hint(history: str) -> str:
    row_mask.cache_clear()
    rows = tuple(Row(guess, Answer(*answer)) for guess, *answer in json.loads(history))
    return finish(next_hint(Position(HARD, rows), (), ())).kind


def puzzle(which: str) -> int:
    level, grade, seed = json.loads(which)
    return len(finish(generate(LEVELS[level], grade, seed)).rows)


def largest_board(secret: str) -> int:
    """A game on the largest board, taking every hint and playing every suggestion."""
    game = Game(
        "bench", Route.parse("custom"), "2027-01-01", Rules(6, 8, True, 15), json.loads(secret)
    )
    while not game.is_over:
        finish(deductions(game.position))
        game = game.check(finish(judge_of(game.position).safest()))
    return len(game.played)


def custom_game(board: str) -> int:
    """Two rows on a board of this size, the second of them suggested."""
    rules = Rules(*json.loads(board))
    game = Game("bench", Route.parse("custom"), "2027-01-01", rules, "123456"[: rules.pegs][::-1])
    game = game.check("112233"[: rules.pegs])
    finish(deductions(game.position))
    return len(game.check(finish(judge_of(game.position).safest())).played)
