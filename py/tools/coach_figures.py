"""Figures about the coach that both the tests and the benchmark check."""

from collections.abc import Callable, Iterable
from functools import cache
from statistics import median
from typing import NamedTuple

from codebreaker import LEVELS, Rules, explain, guesses_lost, score
from codebreaker.coach.puzzles import generate
from codebreaker.core.position import Position
from codebreaker.core.rules import Code, Row
from codebreaker.core.work import finish

PUZZLES = 50


class Length(NamedTuple):
    steps: float
    words: float


LONGEST = {
    "normal": {"gentle": Length(5, 97), "tricky": Length(6, 115), "fiendish": Length(8, 145)},
    "hard": {"gentle": Length(7, 132), "tricky": Length(8, 152), "fiendish": Length(12, 211)},
}
"""The most that the median solution may take."""


@cache
def seeded_puzzles(level: str, grade: str) -> list[Position]:
    return [finish(generate(LEVELS[level], grade, seed)) for seed in range(PUZZLES)]


def median_length(puzzles: Iterable[Position]) -> Length:
    solutions = [explain(puzzle.rules, puzzle.rows) for puzzle in puzzles]
    words = [sum(len(step.text.split()) for step in steps) for steps in solutions]
    return Length(median(map(len, solutions)), median(words))


def losses_and_guesses(
    rules: Rules, player: Callable[[Position], Code], secrets: list[Code]
) -> tuple[float, float]:
    """Averages over a game. Over every secret they should differ by just the optimum's average."""
    lost, guesses, games = 0.0, 0, [(Position(rules), secrets)]
    while games:
        position, playing = games.pop()
        guess = player(position)
        lost += len(playing) * guesses_lost(rules, position.rows, guess)
        guesses += len(playing)
        groups: dict[Row, list[Code]] = {}
        for secret in playing:
            if secret != guess:
                groups.setdefault(Row(guess, score(guess, secret)), []).append(secret)
        games += [(position.after(row), group) for row, group in groups.items()]
    return lost / len(secrets), guesses / len(secrets)
