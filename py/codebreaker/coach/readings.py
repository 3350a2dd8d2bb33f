"""The coach's vocabulary: a row as tests on the grid, and a way of reading rows.

Every technique works on the bits of `Known`. core/grid.py has a worked example of those.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from codebreaker.core.facts import Technique
from codebreaker.core.grid import Grid, Known
from codebreaker.core.rules import Colour, Row

Finding: TypeAlias = tuple[Known, Known]
"""The premises used, and the facts that follow, old or new."""

NOTHING: Finding = (0, 0)


class Reading(NamedTuple):
    """One technique on particular rows. It finds more as more is known."""

    technique: Technique
    rows: tuple[int, ...]
    find: Callable[[Known], Finding]


class Pegs(NamedTuple):
    """The pegs of one colour in a row."""

    colour: Colour
    number: int
    exact_tests: Known
    scoring_tests: Known


class Clue:
    """A row. Its answer says how many of two sets of tests the secret passes.

    A peg is exact if its colour is in its hole. The nth peg of a colour scores if the secret has
    at least n of that colour. Take the guess Red, Red, Blue with 1 exact and 1 partial:

        exact_tests     Red in hole 1; Red in hole 2; Blue in hole 3           just one passes
        scoring_tests   at least one Red; at least two Reds; at least one Blue   just two pass
    """

    def __init__(self, grid: Grid, index: int, row: Row) -> None:
        self.index = index
        self.exact, self.partial = row.answer
        self.scored = sum(row.answer)
        self.exact_tests = sum(grid.bit(peg, "in", hole) for hole, peg in enumerate(row.guess))
        self.colours = []
        for colour in dict.fromkeys(row.guess):
            number, exact = row.guess.count(colour), self.exact_tests & grid.hole_tests[colour]
            scoring = sum(grid.bit(colour, "at least", n + 1) for n in range(number))
            self.colours.append(Pegs(colour, number, exact, scoring))
        self.scoring_tests = sum(pegs.scoring_tests for pegs in self.colours)
