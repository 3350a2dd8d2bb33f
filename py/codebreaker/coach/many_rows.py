"""Techniques that compare two rows, or add several up."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations, permutations

from codebreaker.coach.readings import NOTHING, Clue, Finding, Reading
from codebreaker.core.grid import Grid, Known

_MOST_ROWS_ADDED = 4


def many_row_readings(grid: Grid, clues: list[Clue]) -> Iterator[Reading]:
    """Every comparison of two rows, the better row first, and every sum of up to four."""
    scoring = [clue for clue in clues if clue.scored]
    for a, b in permutations(scoring, 2):
        rows = (a.index, b.index)
        if a.exact >= b.exact > 0 and a.exact_tests & b.exact_tests:
            find = partial(compare, grid, a.exact_tests, b.exact_tests, a.exact - b.exact)
            if a.exact == b.exact and (a.exact_tests ^ b.exact_tests).bit_count() == 2:
                find = partial(neither, grid, a.exact_tests ^ b.exact_tests)
            yield Reading("compare_holes", rows, find)
        if a.scored >= b.scored and a.scoring_tests & b.scoring_tests:
            find = partial(compare, grid, a.scoring_tests, b.scoring_tests, a.scored - b.scored)
            yield Reading("compare_colours", rows, find)
    for size in range(1, _MOST_ROWS_ADDED + 1):
        for some in combinations(scoring, size):
            if sum(clue.scored for clue in some) <= grid.pegs:
                added, total = tuple(clue.index for clue in some), _Sum(grid, some)
                yield Reading("add_up", added, total.fills_the_holes)
                yield Reading("add_up", added, total.leaves_the_rest)


def compare(grid: Grid, ahead: Known, behind: Known, lead: int, known: Known) -> Finding:
    """One row passed `lead` more tests than another. The tests that they share cancel out.

    If the leading row has just `lead` tests of its own that can still pass, they all pass, and the
    other row's own tests all fail.
    """
    gains = ahead & ~behind
    ruled_out = gains & known >> grid.to_failed
    if (gains ^ ruled_out).bit_count() != lead:
        return NOTHING
    return ruled_out << grid.to_failed, gains ^ ruled_out | (behind & ~ahead) << grid.to_failed


def neither(grid: Grid, pegs: Known, _: Known) -> Finding:
    """Two rows differ in one hole and have as many exact pegs, so neither peg there is right."""
    return 0, pegs << grid.to_failed


class _Sum:
    """Rows that share no colour of the secret count different pegs of it."""

    def __init__(self, grid: Grid, clues: tuple[Clue, ...]) -> None:
        self._grid = grid
        self._unscored = grid.pegs - sum(clue.scored for clue in clues)
        uses = Counter([pegs.colour for clue in clues for pegs in clue.colours])
        self._others = "".join(colour for colour in grid.colours if colour not in uses)
        self._others_tests = sum(map(grid.count_tests.__getitem__, self._others))
        self._limits = self._others_tests << grid.to_failed
        self._none_shared = sum(grid.bit(c, "at most", 0) for c, n in uses.items() if n > 1)
        # A row misses any pegs of a colour beyond those that it has, unless it scored fewer.
        self._none_missed = sum(
            grid.bit(pegs.colour, "at most", pegs.number)
            for clue in clues
            for pegs in clue.colours
            if uses[pegs.colour] == 1 and pegs.number <= clue.scored
        )

    def fills_the_holes(self, known: Known) -> Finding:
        """With the other colours known to be there, the rows account for every hole."""
        found = self._others_tests & known
        if self._none_shared & ~known or found.bit_count() != self._unscored:
            return NOTHING
        grid = self._grid
        facts = sum(grid.bit(c, "at most", grid.count(known, c)[0]) for c in self._others)
        return found | self._none_shared, facts | self._none_missed

    def leaves_the_rest(self, known: Known) -> Finding:
        """What the rows do not account for must be made up by the other colours."""
        premises = self._none_shared | self._none_missed
        if premises & ~known or not self._unscored:
            return NOTHING
        limits, facts = _made_up_by(self._grid, self._others, self._unscored, known & self._limits)
        return premises | limits, facts


@lru_cache(maxsize=1024)
def _made_up_by(grid: Grid, colours: str, pegs: int, limits: Known) -> Finding:
    """These colours, within their upper limits, must fill so many holes."""
    room = {colour: grid.count(limits, colour)[1] for colour in colours}
    spare, premises, facts = sum(room.values()) - pegs, 0, 0
    short = [colour for colour, n in room.items() if n > spare]
    for colour, n in room.items():
        if short != [colour]:
            premises |= grid.bit(colour, "at most", n)
        if colour in short:
            facts |= grid.bit(colour, "exactly" if n - spare == pegs else "at least", n - spare)
    return premises, facts
