"""The three strategies. Each takes any position that some code fits."""

from collections.abc import Callable
from typing import TypeAlias

from codebreaker.position import Position
from codebreaker.rules import Code, Refusal, Row, Rules, palette, score
from codebreaker.solver.book import book_guess
from codebreaker.solver.estimate import SMALL_BOARD, cheapest, shortlist
from codebreaker.solver.exact import FEW, ExactSearch
from codebreaker.solver.minimax import smallest_largest_group
from codebreaker.solver.splitter import Splitter
from codebreaker.work import Work, at_once

Strategy: TypeAlias = Callable[[Position], Work[Code]]

# On small boards, positions up to this size play out their few likeliest guesses.
_MOST_PLAYED_OUT = 300
_PLAY_OUT_WIDTH = 3
# Boards up to this size have few enough guesses for an exact search to try them all.
_MOST_EXACT_GUESSES = 32_768


def simple(position: Position) -> Work[Code]:
    """Open with pairs, then play the lowest code left."""
    if position.rows:
        return at_once(next(position.codes()))
    colours = palette(position.rules)
    return at_once("".join(colours[h // 2 % len(colours)] for h in range(position.rules.pegs)))


def knuth(position: Position) -> Work[Code]:
    """Make the largest group as small as possible."""
    guess, _ = yield from smallest_largest_group(Splitter(position))
    return guess


def best(position: Position) -> Work[Code]:
    """Need the fewest guesses on average."""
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


STRATEGIES: dict[str, Strategy] = {"simple": simple, "knuth": knuth, "best": best}


def strategy_named(name: str) -> Strategy:
    if not isinstance(name, str) or name not in STRATEGIES:
        raise Refusal(f"There is no strategy {name!r}. Choose from {', '.join(STRATEGIES)}.")
    return STRATEGIES[name]


def play(strategy: Strategy, rules: Rules, secret: Code) -> Work[tuple[Row, ...]]:
    """The rows that `strategy` plays against `secret`."""
    position, guess = Position(rules), ""
    while guess != secret and position.rows_left:
        guess = yield from strategy(position)
        position = position.after(Row(guess, score(guess, secret)))
    return position.rows
