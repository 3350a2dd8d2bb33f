"""What stopwatch.mjs times inside Pyodide. Arguments arrive as JSON."""

import json
from time import perf_counter
from typing import cast

from codebreaker import LEVELS, Rules
from codebreaker.app.dispatch import respond
from codebreaker.app.messages import Request
from codebreaker.coach.hints import next_hint
from codebreaker.coach.judge import judge_of
from codebreaker.coach.puzzles import generate
from codebreaker.coach.review import remembered
from codebreaker.coach.solutions import deductions
from codebreaker.core.codeset import forget_positions
from codebreaker.core.game import Game
from codebreaker.core.position import Position
from codebreaker.core.route import Route
from codebreaker.core.rules import Answer, Row
from codebreaker.core.work import finish
from codebreaker.features.review import AboutRow, ReviewReply
from codebreaker.school.messages import Job
from codebreaker.school.sandbox.runner import Run
from codebreaker.solver.minimax import smallest_largest_group
from codebreaker.solver.splitter import Splitter
from codebreaker.solver.totals import total_of
from codebreaker.store.games import GAME
from codebreaker.store.records import Records

HARD, LARGEST = LEVELS["hard"], Rules(7, 10, True, 15)
_saved: dict[str, str] = {}


def search(history: str) -> int:
    """Like the baseline, start from the bare history and keep only tables about the board."""
    forget_positions()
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
    return len(cast("ReviewReply", reply)["review"]["rows"])


def first_hint(history: str) -> str:
    forget_positions()
    rows = tuple(Row(guess, Answer(*answer)) for guess, *answer in json.loads(history))
    return finish(next_hint(Position(HARD, rows), (), ())).kind


def puzzle(which: str) -> int:
    level, grade, seed = json.loads(which)
    return len(finish(generate(LEVELS[level], grade, seed)).rows)


def deal_largest(secret_json: str) -> None:
    game = Game("bench", Route.parse("custom"), "2027-01-01", LARGEST, json.loads(secret_json))
    records = Records({})
    records.write("game/custom", GAME, game)
    _saved.clear()
    _saved["game/custom"] = records.text("game/custom") or ""
    for command in (
        {"kind": "setting", "name": "codes_left", "value": True},
        {"kind": "open", "route": "custom"},
    ):
        press(json.dumps(command))


def press(command_json: str) -> str:
    """One command, as the worker runs it. Returns its reply and its longest stretch of work."""
    request = Request(
        command=json.loads(command_json),
        changes={},
        today="2027-01-01",
        now=0,
        entropy="0" * 64,
        site="",
    )
    work, longest = respond(_saved, request), 0.0
    while True:
        start = perf_counter()
        try:
            next(work)
        except StopIteration as done:
            _saved.update(done.value["writes"])
            return json.dumps([done.value["reply"], 1000 * max(longest, perf_counter() - start)])
        longest = max(longest, perf_counter() - start)


def lab_run(board_and_program: str) -> int:
    board, program = json.loads(board_and_program)
    job = Job(exercise="own", board=board, program=program, seed=0)
    reports: list[str] = []
    Run(json.dumps(job), reports.append).start()
    return total_of(json.loads(reports[-1])["verdict"]["lengths"])


def custom_game(board: str) -> int:
    """Two rows on a board of this size, the second of them suggested."""
    rules = Rules(*json.loads(board))
    game = Game("bench", Route.parse("custom"), "2027-01-01", rules, "123456"[: rules.pegs][::-1])
    game = game.check("112233"[: rules.pegs])
    finish(deductions(game.position))
    return len(game.check(finish(judge_of(game.position).safest())).played)
