"""Make a puzzle of about a given difficulty. The same seed and difficulty give the same puzzle."""

from random import Random
from typing import NamedTuple

from codebreaker.coach.difficulty import (
    HARDEST_OF_GRADE,
    TELLING_APART,
    difficulty,
    difficulty_of_two,
    typical_difficulty,
)
from codebreaker.coach.puzzles import FIRST_TAUGHT, generate, generate_with, simplest_techniques
from codebreaker.coach.solutions import deductions
from codebreaker.coach.win_in_two import generate_two
from codebreaker.core.position import Position
from codebreaker.core.rules import LEVELS, Rules
from codebreaker.core.work import Work

SMALLEST, SMALL = Rules(3, 4, True, 8), Rules(4, 5, True, 8)
_MOST_MADE, _NEAR_ENOUGH, _VARIETY = 3, 75, 120
_MOST_REMEMBERED = 8


class Made(NamedTuple):
    position: Position
    difficulty: int
    needs: tuple[str, ...]


class Deduction(NamedTuple):
    """A kind of puzzle with one code left."""

    rules: Rules
    grade: str
    only: tuple[str, ...] = ()

    @property
    def usual(self) -> int:
        hardest = self.only[-1] if self.only else HARDEST_OF_GRADE[self.grade]
        return typical_difficulty(self.rules, hardest)

    def make(self, random: Random) -> Work[Made]:
        seed = random.getrandbits(64)
        if self.only:
            position = yield from generate_with(self.rules, self.only, seed)
        else:
            position = yield from generate(self.rules, self.grade, seed)
        solution = yield from deductions(position, simplest_techniques(position))
        steps = [step.technique for step in solution]
        return Made(position, difficulty(self.rules, steps), tuple(dict.fromkeys(steps)))


class Two(NamedTuple):
    """A kind of Win in two."""

    rules: Rules
    codes: int

    @property
    def usual(self) -> int:
        """Each further code leaves about a third as many guesses that work."""
        return difficulty_of_two(self.rules, self.codes, 3.0 ** (2 - self.codes), could_win=True)

    def make(self, random: Random) -> Work[Made]:
        position, how_hard = yield from generate_two(self.rules, self.codes, random)
        return Made(position, how_hard, (TELLING_APART,))


_DEDUCTIONS = [
    *(Deduction(rules, "gentle", only) for rules in (SMALLEST, SMALL) for only in FIRST_TAUGHT),
    Deduction(SMALLEST, "gentle"),
    *(Deduction(rules, grade) for rules in LEVELS.values() for grade in HARDEST_OF_GRADE),
]
_TWOS = [
    *(Two(SMALLEST, codes) for codes in (3, 4)),
    *(Two(LEVELS[level], codes) for level in ("normal", "hard") for codes in range(3, 8)),
]

# The page has the next puzzle made while the player is busy with this one.
_remembered: dict[tuple[str, int, bool], Made] = {}


def puzzle_near(wanted: int, seed: str, is_win_in_two: bool) -> Work[Made]:
    key = seed, wanted, is_win_in_two
    if made := _remembered.get(key):
        return made
    random, found = Random(seed), list[Made]()
    kinds: list[Two | Deduction] = [*_TWOS] if is_win_in_two else [*_DEDUCTIONS]
    while len(found) < _MOST_MADE:
        aim = wanted + random.uniform(-_VARIETY, _VARIETY)
        kind = min(kinds, key=lambda each: abs(each.usual - aim))
        found.append((yield from kind.make(random)))
        if abs(found[-1].difficulty - wanted) <= _NEAR_ENOUGH:
            break
    if len(_remembered) >= _MOST_REMEMBERED:
        del _remembered[next(iter(_remembered))]
    made = _remembered[key] = min(found, key=lambda each: abs(each.difficulty - wanted))
    return made
