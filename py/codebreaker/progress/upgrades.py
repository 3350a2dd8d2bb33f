"""What earlier releases stored, in today's terms. Only here does this layer name a feature."""

from codebreaker.store.fields import ID, Json, field, matching, typed
from codebreaker.store.format import Format

_USES_BY_MODE = {
    "play": ["milestones", "lessons", "trend"],
    "daily": ["milestones", "lessons"],
    "custom": ["milestones", "lessons"],
    "shared": ["lessons"],
}
DAYS_PUZZLE = "puzzle"
"""How the id of a daily puzzle's result has always begun."""
FIRST_PUZZLES_KIND = "starter"
FIRST_PUZZLES_BOARDS = {"starter/first": "3x4", "starter/second": "4x5"}
"""The path's first puzzles once had no results, but a record for each of these stops."""


def with_its_uses(finished: Json) -> Json:
    mode = field(finished, "route", str).partition("/")[0]
    return finished | {"uses": _USES_BY_MODE.get(mode, [])}


def without_the_queue(milestones: Json) -> Json:
    """A milestone could be announced on a later game than the one that earned it."""
    awards = {k: typed(v, dict, "earned") for k, v in field(milestones, "earned", dict).items()}
    games = {k: "" if v.get("is_late") else v.get("announced_in") for k, v in awards.items()}
    return {"earned": games}


def total_of(game: str, stored_as: str) -> str:
    """A daily puzzle's result was stored as any other puzzle's, and only its id tells."""
    return "dailypuzzle" if stored_as == "puzzle" and game.startswith("puzzle-") else stored_as


def _decode_solved(data: Json) -> dict[str, bool]:
    games = field(data, "solved", dict).items()
    return {matching(game, ID, "solved"): typed(clean, bool, "solved") for game, clean in games}


FIRST_PUZZLES = Format(_decode_solved, lambda solved: {"solved": solved})
"""By a game's id, whether it was solved without hints."""
