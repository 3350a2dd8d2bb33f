"""A lesson's first example, worked for the player, with pegs that move to show the idea."""

from typing import Literal, TypedDict

from codebreaker.board.sentences import peg_marks
from codebreaker.core.rules import Code
from codebreaker.features.learn.tasks import Mark, Score, Separate, Task


class Flight(TypedDict):
    """A peg that moves from a row to where it belongs."""

    colour: str
    start: list[int]
    """Its row and hole. Empty for a peg that is in no row, and drops in from above."""
    to: Literal["secret", "notes", "last row"]
    place: int
    """A hole. In the notes, the count comes after the holes."""


def flights(task: Task) -> list[Flight]:
    if isinstance(task, Score):
        return _to_their_partners(task)
    if isinstance(task, Mark):
        cited = {row: task.guesses[row] for row in task.step.rows}
        return [
            Flight(
                colour=fact.colour,
                start=_found_in(cited, fact.colour, fact.n),
                to="notes",
                place=fact.n if fact.is_about_a_hole else len(task.secret),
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


def _to_their_partners(task: Score) -> list[Flight]:
    marks, moves = peg_marks(task.guess, task.secret), []
    free = [hole for hole, mark in enumerate(marks) if mark != "exact"]
    for hole, (colour, mark) in enumerate(zip(task.guess, marks, strict=True)):
        partner = hole
        if mark == "partial":
            free.remove(partner := next(each for each in free if task.secret[each] == colour))
        if mark != "none":
            moves.append(Flight(colour=colour, start=[0, hole], to="secret", place=partner))
    return moves


def _found_in(rows: dict[int, Code], colour: str, near: int) -> list[int]:
    places = [
        [row, hole] for row, code in rows.items() for hole, c in enumerate(code) if c == colour
    ]
    return min(places, key=lambda place: abs(place[1] - near), default=[])
