"""Techniques that read a single row, or none. docs/coach.md has an example of each."""

from collections.abc import Callable, Iterator
from functools import partial

from codebreaker.coach.readings import NOTHING, Clue, Finding, Reading
from codebreaker.core.facts import Technique
from codebreaker.core.grid import Grid, Known
from codebreaker.core.rules import Colour


def one_row_readings(grid: Grid, clues: list[Clue]) -> Iterator[Reading]:
    for clue in clues:
        for technique, find in _suited_to(clue):
            yield Reading(technique, (clue.index,), partial(find, grid, clue))
    for colour in grid.colours:
        yield Reading("only_place", (), partial(only_place, grid, colour))


def _suited_to(clue: Clue) -> Iterator[tuple[Technique, Callable[[Grid, Clue, Known], Finding]]]:
    """The techniques that can apply to a row. Where two find the same, the first is credited."""
    if not clue.scored:
        yield "nothing_scored", score_used_up
        return
    yield "must_score", must_score
    yield "score_used_up", score_used_up
    if not clue.exact:
        yield "no_exact", exact_found
        return
    yield "exact_found", exact_found
    yield "exact_cornered", exact_cornered
    if not clue.partial:
        yield "no_partials", nowhere_else
        yield "no_partials", right_where_it_is


def exact_found(grid: Grid, clue: Clue, known: Known) -> Finding:
    """The pegs known to be right are all the exact ones, so the others are wrong."""
    right = clue.exact_tests & known
    if right.bit_count() != clue.exact:
        return NOTHING
    return right, (clue.exact_tests ^ right) << grid.to_failed


def exact_cornered(grid: Grid, clue: Clue, known: Known) -> Finding:
    """So many pegs are known to be wrong that the others must be the exact ones."""
    wrong = clue.exact_tests & known >> grid.to_failed
    if grid.pegs - wrong.bit_count() != clue.exact:
        return NOTHING
    return wrong << grid.to_failed, clue.exact_tests ^ wrong


def must_score(grid: Grid, clue: Clue, known: Known) -> Finding:
    """Once some pegs cannot score, the others have to make up the answer.

    `spare` is how many of the pegs that are still able to score do not. A colour with more able
    pegs than that must score with the rest of them.
    """
    unable = clue.scoring_tests & known >> grid.to_failed
    spare, facts = grid.pegs - unable.bit_count() - clue.scored, 0
    for colour, number, _, tests in clue.colours:
        if (able := number - (tests & unable).bit_count()) > spare:
            is_alone = spare and able - spare == clue.scored
            facts |= grid.bit(colour, "exactly" if is_alone else "at least", able - spare)
    return unable << grid.to_failed, facts


def score_used_up(grid: Grid, clue: Clue, known: Known) -> Finding:
    """Once some pegs are sure to score, little of the answer is left for the others.

    `spare` is how much of the answer is unexplained. No colour can score more than its sure pegs
    and those.
    """
    sure = clue.scoring_tests & known
    spare, facts = clue.scored - sure.bit_count(), 0
    for colour, number, _, tests in clue.colours:
        if spare < number and (most := (tests & sure).bit_count() + spare) < number:
            facts |= grid.bit(colour, "at most", most)
    return sure, facts


def nowhere_else(grid: Grid, clue: Clue, known: Known) -> Finding:
    """With no partials, a peg that is wrong where it stands belongs nowhere."""
    premises = facts = 0
    for colour, number, tests, _ in clue.colours:
        wrong = tests & known >> grid.to_failed
        if wrong and (fact := grid.bit(colour, "at most", number - wrong.bit_count()) & ~known):
            premises, facts = premises | wrong << grid.to_failed, facts | fact
    return premises, facts


def right_where_it_is(grid: Grid, clue: Clue, known: Known) -> Finding:
    """With no partials, a peg that scores is exact."""
    premises = facts = 0
    for _, _, exact_tests, scoring_tests in clue.colours:
        if sure := scoring_tests & known:
            wrong = exact_tests & known >> grid.to_failed
            rest = exact_tests ^ wrong
            if rest & ~known and rest.bit_count() == sure.bit_count():
                premises, facts = premises | sure | wrong << grid.to_failed, facts | rest
    return premises, facts


def only_place(grid: Grid, colour: Colour, known: Known) -> Finding:
    """A colour that is in the secret has only just enough holes left."""
    holes = grid.hole_tests[colour]
    free = holes & ~(known >> grid.to_failed)
    if not free & ~known or not (needed := grid.bit(colour, "at least", free.bit_count()) & known):
        return NOTHING
    return needed | (holes ^ free) << grid.to_failed, free
