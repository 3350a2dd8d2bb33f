"""The pegs in a draft row. The page saves each as it is placed, even before the engine starts."""

from typing import NamedTuple

from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.store.fields import Json, field, matching
from codebreaker.store.format import Format
from codebreaker.store.records import Records

DRAFTS = "ui/draft/"


class Draft(NamedTuple):
    game: str
    """Empty if it was begun before the engine had dealt the game."""
    turn: int
    pegs: str
    """With 0 for an empty hole."""


def draft_name(route: Route) -> str:
    return f"{DRAFTS}{route}"


def draft_in(records: Records, game: Game) -> Draft | None:
    """A draft that was left over from another game, or has since been played, is none."""
    draft = records.read_if_whole(draft_name(game.route), DRAFT)
    if not draft or game.is_over or draft.game not in ("", game.id):
        return None
    was_played = draft.turn != len(game.played) and draft.pegs in dict(game.played)
    return None if was_played else draft


def is_under_way(records: Records, game: Game) -> bool:
    """Whether replacing the game would lose anything, down to a peg in its draft row."""
    return game.is_in_progress or bool(draft_in(records, game))


def has_play(records: Records, game: Game) -> bool:
    return game.is_over or is_under_way(records, game)


def _decode(data: Json) -> Draft:
    pegs = matching(data.get("pegs"), "[0-9A]{2,7}", "pegs")
    return Draft(matching(data.get("game"), ".{0,400}", "game"), field(data, "turn", int), pegs)


DRAFT = Format(_decode, Draft._asdict)
