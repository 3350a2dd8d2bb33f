"""The one measure of a guess that Hint and Review share. docs/coach.md defines it."""

from typing import NamedTuple

from codebreaker.position import Position
from codebreaker.rules import Answer, Code
from codebreaker.solver.book import book_opening
from codebreaker.solver.estimate import (
    LOSS,
    SMALL_BOARD,
    UNIT,
    cheapest,
    group_cost,
    guess_cost,
    guesses_needed,
    shortlist,
)
from codebreaker.solver.exact import FEW, ExactSearch
from codebreaker.solver.splitter import Splitter
from codebreaker.work import Work

FULL_MARKS = 100
_VERY_FEW = 7
_NOTICEABLE_RISK = 0.02


class Verdict(NamedTuple):
    skill: int
    best: Code
    """The guess judged, when nothing better was found."""
    risks_the_game: bool
    """Whether the best guess wins more often in the rows left."""


class Judge:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._rows = position.rows_left
        self._splitter = splitter = Splitter(position)
        # Other boards can make even a few codes slow to search to the end.
        is_small = position.rules.colours**position.rules.pegs <= SMALL_BOARD
        is_classic = (position.rules.pegs, position.rules.colours) == (4, 6)
        self.is_exact = is_small and position.count <= (FEW if is_classic else _VERY_FEW)
        self._search = ExactSearch(splitter, splitter.every_guess()) if self.is_exact else None

    def best(self) -> Work[Code]:
        position = self._position
        if position.count <= 2 or self._rows == 1:
            return next(position.codes())
        if self._search:
            return (yield from self._search.best(self._rows))[1]
        return book_opening(position) or (
            yield from cheapest(self._splitter, (yield from shortlist(self._splitter)), self._rows)
        )

    def verdict(self, guess: Code) -> Work[Verdict]:
        """Skill is where the guess stands between wasting the row (0) and the best guess (100)."""
        best = yield from self.best()
        cost, best_cost = (yield from self._cost(guess)), (yield from self._cost(best))
        if cost <= best_cost:
            return Verdict(FULL_MARKS, guess, risks_the_game=False)
        wasted = yield from self._cost_of_wasting_the_row()
        skill = FULL_MARKS * max(0, wasted - cost) // max(1, wasted - best_cost)
        losses = (cost - best_cost) / (UNIT * LOSS * self._position.count)
        return Verdict(skill, best, risks_the_game=losses >= _NOTICEABLE_RISK)

    def _cost(self, guess: Code) -> Work[int]:
        if self._search:
            return UNIT * (yield from self._search.cost(guess, self._rows))
        return guess_cost(self._splitter, guess, self._rows)

    def _cost_of_wasting_the_row(self) -> Work[int]:
        count, rows = self._position.count, self._rows - 1
        if self._search:
            return UNIT * (count + (yield from self._search.best(rows))[0])
        return UNIT * count + group_cost(count, rows, self._position.rules.pegs)


def luck(groups: dict[Answer, int], answer: Answer, pegs: int) -> float:
    """Guesses saved by getting `answer`, against the guess's average answer."""
    still_needed = {
        each: 0.0 if each.exact == pegs else guesses_needed(size)
        for each, size in groups.items()
        if size
    }
    average = sum(groups[each] * needed for each, needed in still_needed.items())
    return average / sum(groups.values()) - still_needed[answer]
