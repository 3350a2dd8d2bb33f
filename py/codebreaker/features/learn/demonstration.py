"""A lesson's first example, worked for the player, with pegs that move to show the idea."""

from typing import Literal, TypedDict

from codebreaker.board.messages import RowView
from codebreaker.board.notes.view import places_of
from codebreaker.board.parts import code_view, secret_label
from codebreaker.board.sentences import peg_marks
from codebreaker.core.rules import Code, score
from codebreaker.features.learn.tasks import Mark, Score, Separate, Task
from codebreaker.text import names
from codebreaker.text.catalogue import _


class Flight(TypedDict):
    """A peg that moves from a row to where it belongs."""

    colour: str
    start: list[int]
    """Its row and hole. Empty for a peg that is in no row, and drops in from above."""
    to: Literal["secret", "notes", "last row"]
    place: int
    """A hole. In the notes, the two counts come after the holes."""


class Pairing(TypedDict):
    """A peg of the guess, and the peg of the secret that earns it its mark."""

    hole: int
    partner: int


class Stage(TypedDict):
    """A secret over a guess, with nothing else."""

    secret: RowView
    guess: RowView
    pairings: list[Pairing]
    counts: list[str]
    """Exact and partial, in words. Both lists are empty until the answer may be seen."""


def stage(task: Score, is_worked_out: bool) -> Stage:
    exact, partial = score(task.guess, task.secret)
    counts = [names.exact(exact), names.partial(partial)]
    return Stage(
        secret=code_view(task.secret) | {"label": secret_label(task.secret)},
        guess=code_view(task.guess)
        | {"label": _("{name}: {value}", name=_("The guess"), value=names.code(task.guess))},
        pairings=_pairings(task) if is_worked_out else [],
        counts=[*counts] if is_worked_out else [],
    )


def flights(task: Task) -> list[Flight]:
    if isinstance(task, Score):
        return []
    if isinstance(task, Mark):
        cited = {row: task.guesses[row] for row in task.step.rows}
        return [
            Flight(
                colour=fact.colour,
                start=_found_in(cited, fact.colour, fact.n),
                to="notes",
                place=places_of(fact, len(task.secret))[0],
            )
            for fact in task.step.facts
        ]
    if isinstance(task, Separate):
        guess = task.solution() or ""
        return [Flight(colour=c, start=[], to="last row", place=h) for h, c in enumerate(guess)]
    rows = dict(enumerate(task.guesses))
    return [
        Flight(colour=colour, start=_found_in(rows, colour, hole), to="secret", place=hole)
        for hole, colour in enumerate(task.secret)
    ]


def _pairings(task: Score) -> list[Pairing]:
    marks, moves = peg_marks(task.guess, task.secret), []
    free = [hole for hole, mark in enumerate(marks) if mark != "exact"]
    for hole, (colour, mark) in enumerate(zip(task.guess, marks, strict=True)):
        partner = hole
        if mark == "partial":
            free.remove(partner := next(each for each in free if task.secret[each] == colour))
        if mark != "none":
            moves.append(Pairing(hole=hole, partner=partner))
    return moves


def _found_in(rows: dict[int, Code], colour: str, near: int) -> list[int]:
    places = [
        [row, hole] for row, code in rows.items() for hole, c in enumerate(code) if c == colour
    ]
    return min(places, key=lambda place: abs(place[1] - near), default=[])
