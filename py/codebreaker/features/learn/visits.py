"""The ways into a lesson, as its route gives them.

learn/<lesson>                    where it was left
learn/<lesson>/from/<address>     its idea alone, and the way back to a game
learn/<lesson>/then/<address>     the whole lesson, and the way back to a game
learn/<lesson>/own/<game>/<row>   its idea, and then a position from a recent game

`/afresh` after any of these starts the lesson again if it was finished.
"""

import re
from hashlib import sha256
from typing import NamedTuple

from codebreaker.app.features import FEATURE_OF_MODE
from codebreaker.app.modes import Context
from codebreaker.board.links import lesson_route
from codebreaker.coach.misses import missed_step
from codebreaker.core.route import Route
from codebreaker.core.rules import Refusal
from codebreaker.core.work import finish
from codebreaker.features.learn.lessons import LESSONS
from codebreaker.features.learn.tasks import OwnPosition
from codebreaker.progress.recent import FINISHED

_ADDRESS = "[A-Za-z0-9/-]{1,300}"


class Visit(NamedTuple):
    lesson: str
    route: Route
    back: str = ""
    """The address of the game that the player came from."""
    is_a_glance: bool = False
    own: OwnPosition | None = None

    @property
    def own_seed(self) -> int:
        return int.from_bytes(sha256(str(self.route).encode()).digest()[:4])


def visit_of(context: Context, route: Route) -> Visit:
    """What follows the lesson's name is dropped if it leads nowhere."""
    if (lesson := route.subject.replace("-", "_")) not in LESSONS:
        raise Refusal("That link names no lesson.")
    asked = [part for part in route.rest if part != "afresh"]
    way, *rest = asked or [""]
    whole, back = lesson_route(lesson, *asked), "/".join(rest)
    if way in ("from", "then") and re.fullmatch(_ADDRESS, back) and rest[0] in FEATURE_OF_MODE:
        return Visit(lesson, whole, back, is_a_glance=way == "from")
    if way == "own" and len(rest) == 2 and (own := _own_position(context, lesson, *rest)):
        return Visit(lesson, whole, own=own)
    return Visit(lesson, lesson_route(lesson))


def _own_position(context: Context, lesson: str, game_id: str, row: str) -> OwnPosition | None:
    for name in context.records.names("recent/"):
        if name.partition("-")[2] == game_id and (finished := context.records.read(name, FINISHED)):
            turns = {str(number): turn for number, turn in enumerate(finished.game.turns(), 1)}
            if row not in turns:
                continue
            before, (guess, _answer) = turns[row]
            step = finish(missed_step(before, guess))
            if step and step.technique == lesson:
                return OwnPosition(before, step, finished.game.solution, guess)
    return None
