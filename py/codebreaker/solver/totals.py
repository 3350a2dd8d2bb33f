"""How a strategy fares against every secret of a board."""

from collections import Counter
from collections.abc import Callable, Iterable
from random import Random
from typing import TypeAlias

from codebreaker.core.position import Position
from codebreaker.core.rules import Code, Row, Rules, name_of_board
from codebreaker.core.work import Work, at_once
from codebreaker.solver.book import read_book
from codebreaker.solver.strategies import strategy_named

Lengths: TypeAlias = list[int]
"""How many secrets take one guess, two guesses and so on, up to the worst game."""

LENGTHS, RANDOM = "lengths", "random"
RANDOM_GAMES_TABLED = 300_000


def play_all(rules: Rules, strategy: str) -> Work[Lengths]:
    return lengths_of((yield from _games(rules, strategy_named(strategy).choose)))


def play_all_at_random(rules: Rules, least_games: int) -> Work[Lengths]:
    """Steady's opening, and then any code left. Every secret is played as often as it takes."""
    chance, steady = Random(0), strategy_named("simple")

    def choose(position: Position) -> Work[Code]:
        if not position.rows:
            return steady.choose(position)
        return at_once(chance.choice(list(position.codes())))

    games: list[int] = []
    while len(games) < least_games:
        games += yield from _games(rules, choose)
    return lengths_of(games)


def _games(rules: Rules, choose: Callable[[Position], Work[Code]]) -> Work[list[int]]:
    """Each secret's number of guesses. Secrets share the rows that they have in common."""
    games, positions = [], [Position(rules)]
    while positions:
        position = positions.pop()
        guess = yield from choose(position)
        for answer, size in position.groups(guess).items():
            if size and answer.exact == rules.pegs:
                games.append(len(position.rows) + 1)
            elif size:
                positions.append(position.after(Row(guess, answer)))
        yield
    return games


def tabled_lengths(rules: Rules, strategy: str) -> Lengths:
    """What `play_all` finds on a level. Empty for any other board."""
    lengths: Lengths = read_book(LENGTHS).get(name_of_board(rules), {}).get(strategy, [])
    return lengths


def tabled_at_random(rules: Rules) -> Lengths:
    lengths: Lengths = read_book(RANDOM).get(name_of_board(rules), [])
    return lengths


def lengths_of(games: Iterable[int]) -> Lengths:
    counts = Counter(games)
    return [counts[length] for length in range(1, max(counts, default=0) + 1)]


def total_of(lengths: Iterable[int]) -> int:
    return sum(length * games for length, games in enumerate(lengths, 1))
