"""The puzzle rating. It is never stored, but worked out from the attempts in their order."""

from collections import Counter
from functools import cached_property, lru_cache
from math import log10
from typing import NamedTuple

from codebreaker.coach.difficulty import HARDEST_OF_GRADE, grade_of, typical_difficulty
from codebreaker.core.game import Game
from codebreaker.core.rules import board_named, name_of_board
from codebreaker.progress.attempts import (
    BOARDS,
    LAST_SECOND,
    Attempt,
    Batch,
    add_attempts,
    batches,
    key_of,
)
from codebreaker.progress.results import Results
from codebreaker.store.records import Records

START, LOWEST = 800, 100
_TENFOLD = 400
"""A lead of so many points makes a solve ten times as likely as a miss."""
_FIRST_STAKE, _LAST_STAKE = 300, 40
_TURNS_THAT_HALVE_IT = 4
_SOLVES_FOR_A_START = 3
_LATELY, _ENOUGH_TO_TELL = 200, 3


class Share(NamedTuple):
    """Of the latest puzzles that needed a technique, how many were solved."""

    technique: str
    solved: int
    tried: int


class Rating:
    def __init__(self, start: int, stored: tuple[Batch, ...]) -> None:
        self.attempts: list[Attempt] = []
        """Oldest first. If two devices tried one puzzle, the earlier attempt is the one."""
        self.values = [start]
        """At the start, and after each attempt."""
        self._places: dict[str, int] = {}
        self._turns = 0
        for attempt in (each for batch in stored for each in batch.attempts):
            if attempt.puzzle not in self._places:
                self._places[attempt.puzzle] = len(self.attempts)
                self.values.append(self._after(attempt.difficulty, attempt.is_solved))
                if self.attempts and attempt.is_solved != self.attempts[-1].is_solved:
                    self._turns += 1
                self.attempts.append(attempt)

    @property
    def now(self) -> int:
        return self.values[-1]

    @property
    def next_difficulty(self) -> int:
        """What the player should solve three times in four."""
        return round(self.now - _TENFOLD * log10(3))

    def cost_of_missing(self, difficulty: int) -> int:
        return self.now - self._after(difficulty, is_solved=False)

    def _after(self, difficulty: int, is_solved: bool) -> int:
        """The stake falls with each turn between solving and missing, and not with each puzzle.

        So a rating that is far from the player's skill keeps moving quickly until it gets there.
        """
        stake = max(_LAST_STAKE, _FIRST_STAKE / (1 + self._turns / _TURNS_THAT_HALVE_IT))
        now = self.values[-1]
        return max(LOWEST, now + round(stake * (is_solved - chance(now, difficulty))))

    def place_of(self, game: Game) -> int | None:
        """Where its attempt comes, if there has been one."""
        return self._places.get(key_of(game))

    @cached_property
    def solved(self) -> Counter[tuple[str, str]]:
        """By board and grade."""
        kinds = Counter((each.board, each.needs) for each in self.attempts if each.is_solved)
        solved: Counter[tuple[str, str]] = Counter()
        for (board, needs), n in kinds.items():
            solved[board, grade_of(needs)] += n
        return solved

    def techniques(self) -> list[Share]:
        """The weakest first, and of two alike the one that has been needed more often."""
        latest = self.attempts[-_LATELY:]
        tried = Counter(name for each in latest for name in each.needs)
        solved = Counter(name for each in latest if each.is_solved for name in each.needs)
        shares = [Share(name, solved[name], n) for name, n in tried.items() if n >= _ENOUGH_TO_TELL]
        return sorted(shares, key=lambda each: (each.solved / each.tried, -each.tried))


_rating = lru_cache(maxsize=4)(Rating)


def rating_in(records: Records) -> Rating:
    return _rating(_start(Results(records)), batches(records))


def record_attempt(records: Records, game: Game, now: int) -> Attempt | None:
    """The first Check, hint or giving up decides it. None before that, and ever after."""
    rating = rating_in(records)
    if not (game.moves or game.tried) or rating.place_of(game) is not None:
        return None
    when = max(0, now // 1000, *(each.when + 1 for each in rating.attempts[-1:]))
    about = game.difficulty, name_of_board(game.rules), game.needs
    attempt = Attempt(min(when, LAST_SECOND), key_of(game), *about, game.is_solved_at_once)
    add_attempts(records, {attempt})
    return attempt


def chance(rating: float, difficulty: int) -> float:
    return float(1 / (1 + 10 ** ((difficulty - rating) / _TENFOLD)))


def _start(results: Results) -> int:
    """The usual difficulty of the three hardest puzzles solved without hints in earlier releases.

    Those allowed any number of tries, so the first rated puzzles are a step easier than they were.
    """
    hardest = [START] * _SOLVES_FOR_A_START
    for outcome, n in results.counts.items():
        is_earlier = outcome.end == "won" and not (outcome.tries or outcome.hints)
        if is_earlier and outcome.level in BOARDS and outcome.grade in HARDEST_OF_GRADE:
            usual = typical_difficulty(board_named(outcome.level), HARDEST_OF_GRADE[outcome.grade])
            hardest += [usual] * min(n, _SOLVES_FOR_A_START)
    return sum(sorted(hardest)[-_SOLVES_FOR_A_START:]) // _SOLVES_FOR_A_START
