"""How far a stop of puzzles has got."""

from typing import NamedTuple

from codebreaker.app.messages import Stop, Tile
from codebreaker.board.parts import tile
from codebreaker.core.route import Route
from codebreaker.text.catalogue import _

TO_FINISH = 3


class Tally(NamedTuple):
    solved: int
    without_hints: int


def solved_tile(tally: Tally) -> Tile:
    so_far = _("{step} of {steps}", step=tally.solved, steps=TO_FINISH)
    return tile(_("Solved"), so_far if tally.solved <= TO_FINISH else tally.solved)


def stop_of(route: Route, title: str, tally: Tally) -> Stop:
    is_done = tally.solved >= TO_FINISH
    if is_done:
        detail = _(
            "Solved: {solved}. Without hints: {some}", solved=tally.solved, some=tally.without_hints
        )
    else:
        detail = _("Solved: {solved} of {all}", solved=tally.solved, all=TO_FINISH)
    stars = min(tally.without_hints, TO_FINISH)
    return Stop(
        route=str(route), icon="bulb", title=title, detail=detail, is_done=is_done, stars=stars
    )
