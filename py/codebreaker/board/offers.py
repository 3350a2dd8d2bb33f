"""The lesson to offer for the technique that a player has been missing."""

from codebreaker.app.messages import Link
from codebreaker.board.hints.steps import technique_name
from codebreaker.board.links import lesson_route, own_lesson_route
from codebreaker.progress.misses import still_missed
from codebreaker.store.records import Records
from codebreaker.text.catalogue import _


class Offer(Link):
    reason: str
    stop: str
    """The route of that lesson on the path."""


def offer(records: Records) -> Offer | None:
    if not (missed := still_missed(records)):
        return None
    technique, game, row, missed_in, games = missed
    return Offer(
        label=_("Practise “{lesson}”", lesson=technique_name(technique)),
        route=str(own_lesson_route(technique, game, row)),
        reason=_reason(missed_in, games),
        stop=str(lesson_route(technique, "afresh")),
    )


def _reason(missed_in: int, games: int) -> str:
    if games == 1:
        return _("You missed this in your last game.")
    return _("You missed this in {some} of your last {all} games.", some=missed_in, all=games)
