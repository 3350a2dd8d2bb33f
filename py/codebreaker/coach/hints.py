"""What Hint says next: a note that is wrong, or else the most useful step from the right ones."""

from collections.abc import Collection, Sequence
from itertools import combinations

from codebreaker.coach.routes import next_step
from codebreaker.core.codeset import fitting, row_mask
from codebreaker.core.facts import Fact, forces, holding
from codebreaker.core.game import Hint
from codebreaker.core.grid import grid_for
from codebreaker.core.masks import Mask
from codebreaker.core.position import Position
from codebreaker.core.work import Work


def next_hint(position: Position, notes: Collection[Fact], earlier: Sequence[Hint]) -> Work[Hint]:
    """A note that is only unproven may be a hunch, so it is pointed out just once."""
    rules, grid = position.rules, grid_for(position.rules)
    doubtful = [fact for fact in sorted(notes) if not forces(rules, position.left, fact)]
    if wrong := (yield from wrong_note(position, doubtful)):
        return wrong
    if doubtful and not any(hint.kind == "unproven" for hint in earlier):
        return Hint("unproven", facts=(doubtful[0],))
    known = grid.settle(grid.given(position) | grid.bits(set(notes) - set(doubtful)))
    if code := grid.code(known):
        return Hint("settled", guess=code)
    step = yield from next_step(position, known)
    return Hint("look", step) if step else Hint("stuck")


def wrong_note(position: Position, notes: Collection[Fact]) -> Work[Hint | None]:
    rules = position.rules
    for fact in sorted(notes):
        if not position.left & holding(rules, fact):
            allowed = fitting(rules, (), position.reveal) & holding(rules, fact)
            rows = yield from fewest_rows_against(position, allowed)
            return Hint("wrong", facts=(fact,), rows=rows)
    return None


def fewest_rows_against(position: Position, codes: Mask) -> Work[tuple[int, ...]]:
    """The smallest set of rows that between them rule out all of `codes`. All the rows must."""
    masks = [row_mask(position.rules, row) for row in position.rows]
    for size in range(len(masks)):
        for rows in combinations(range(len(masks)), size):
            left = codes
            for index in rows:
                left &= masks[index]
            if not left:
                return rows
            yield
    return tuple(range(len(masks)))
