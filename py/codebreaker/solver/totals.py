"""How a strategy fares against every secret of a board."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from codebreaker.core.position import Position
from codebreaker.core.rules import Row, Rules, name_of_board
from codebreaker.core.work import Work
from codebreaker.solver.book import read_book
from codebreaker.solver.strategies import strategy_named

Lengths: TypeAlias = list[int]
"""How many secrets take one guess, two guesses and so on, up to the worst game."""

LENGTHS = "lengths"


def play_all(rules: Rules, strategy: str) -> Work[Lengths]:
    """Secrets share the rows that they have in common."""
    games, positions = [], [Position(rules)]
    while positions:
        position = positions.pop()
        guess = yield from strategy_named(strategy).choose(position)
        for answer, size in position.groups(guess).items():
            if size and answer.exact == rules.pegs:
                games.append(len(position.rows) + 1)
            elif size:
                positions.append(position.after(Row(guess, answer)))
        yield
    return lengths_of(games)


def tabled_lengths(rules: Rules, strategy: str) -> Lengths:
    """What `play_all` finds on a level. Empty for any other board."""
    lengths: Lengths = read_book(LENGTHS).get(name_of_board(rules), {}).get(strategy, [])
    return lengths


def lengths_of(games: Iterable[int]) -> Lengths:
    counts = Counter(games)
    return [counts[length] for length in range(1, max(counts, default=0) + 1)]


def total_of(lengths: Iterable[int]) -> int:
    return sum(length * games for length, games in enumerate(lengths, 1))
