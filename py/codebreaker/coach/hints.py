"""What Hint says next: a note that is wrong, the most useful step, or else advice on guessing."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, combinations, islice

from codebreaker.coach.advice import advice
from codebreaker.coach.solutions import next_step
from codebreaker.core.codeset import CodeSet, fitting
from codebreaker.core.facts import Fact, forces, holding
from codebreaker.core.game import Hint
from codebreaker.core.grid import grid_for
from codebreaker.core.position import Position
from codebreaker.core.work import Work

_MOST_EFFORT = 40_000
"""Sets of rows tried, times the board's blocks. A level never needs more."""


def next_hint(
    position: Position,
    notes: Collection[Fact],
    earlier: Sequence[Hint],
    only: Collection[str] = (),
    is_strict: bool = False,
) -> Work[Hint]:
    """A note that is only unproven may be a hunch, so it is pointed out just once."""
    grid = grid_for(position.rules)
    doubtful = [fact for fact in sorted(notes) if not forces(position.left, fact)]
    if wrong := (yield from wrong_note(position, doubtful)):
        return wrong
    if doubtful and not any(hint.kind == "unproven" for hint in earlier):
        return Hint("unproven", facts=(doubtful[0],))
    known = grid.settle(grid.given(position) | grid.bits(set(notes) - set(doubtful)))
    if code := grid.code(known):
        return Hint("settled", guess=code)
    step = yield from next_step(position, known, only)
    return Hint("look", step) if step else (yield from advice(position, is_strict))


def wrong_note(position: Position, notes: Collection[Fact]) -> Work[Hint | None]:
    rules = position.rules
    for fact in sorted(notes):
        if not position.left & holding(rules, fact):
            allowed = fitting(rules, (), position.reveal) & holding(rules, fact)
            rows = yield from fewest_rows_against(position, allowed)
            return Hint("wrong", facts=(fact,), rows=rows)
    return None


def fewest_rows_against(position: Position, codes: CodeSet) -> Work[tuple[int, ...]]:
    """The smallest set of rows that between them rule out all of `codes`. All the rows must.

    Where that takes too long to find, it is a set from which no row can be dropped.
    """

    def rule_out_all(rows: Iterable[int]) -> bool:
        return not codes.narrowed(position.rows[index] for index in rows)

    needed = tuple(range(len(position.rows)))
    smallest_first = chain.from_iterable(combinations(needed, size) for size in needed)
    for rows in islice(smallest_first, _MOST_EFFORT // len(codes.blocks)):
        if rule_out_all(rows):
            return rows
        yield
    for index in range(len(position.rows)):
        if rule_out_all(fewer := tuple(other for other in needed if other != index)):
            needed = fewer
        yield
    return needed
