"""Expert: need the fewest guesses on average."""

from codebreaker.core.position import Position
from codebreaker.core.rules import Code
from codebreaker.core.work import Work
from codebreaker.solver.book import book_guess
from codebreaker.solver.estimate import (
    ROWS_TO_SPARE,
    SMALL_BOARD,
    UNIT,
    cheapest,
    guess_cost,
    shortlist,
)
from codebreaker.solver.exact import FEW, ExactSearch
from codebreaker.solver.splitter import Splitter

# On small boards, positions up to this size play out their few likeliest guesses.
_MOST_PLAYED_OUT = 300
_PLAY_OUT_WIDTH = 3
# Boards up to this size have few enough guesses for an exact search to try them all.
_MOST_EXACT_GUESSES = 32_768


def choose(position: Position) -> Work[Code]:
    if position.count <= 2:
        return next(position.codes())
    if guess := book_guess(position):
        return guess
    splitter, rows = Splitter(position), max(1, position.rows_left)
    board = position.rules.colours**position.rules.pegs
    if splitter.count > (_MOST_PLAYED_OUT if board <= SMALL_BOARD else FEW):
        return (yield from cheapest(splitter, (yield from shortlist(splitter)), rows))
    if board <= _MOST_EXACT_GUESSES:
        guesses = splitter.every_guess()
    else:
        guesses = yield from shortlist(splitter)
    _, guess = yield from ExactSearch(splitter, guesses, _PLAY_OUT_WIDTH).best(rows)
    return guess


def measure(splitter: Splitter, guess: Code) -> float | None:
    return round(guess_cost(splitter, guess, ROWS_TO_SPARE) / UNIT / splitter.count, 2)
