"""An import never mixes two people's records without asking."""

from typing import TypedDict

from codebreaker.app.messages import Question
from codebreaker.app.modes import Context
from codebreaker.store.player import (
    LONGEST_NAME,
    Neighbour,
    Player,
    read_player,
    save_player,
)
from codebreaker.store.records import Records
from codebreaker.text.catalogue import _
from codebreaker.text.people import read_alike

_MADE_BY_LOOKING = ("place", "game/", "settings", "player", "misses")


class Whose(TypedDict):
    question: Question
    """Its verb keeps the two apart. Its other answer adds the backup to these records."""
    shelf: str | None
    """Its owner's, if they are on this device. Otherwise the verb makes a new player."""


def question_of_whose(
    ours: Records, theirs: Player | None, players: list[Neighbour]
) -> Whose | None:
    """None if the backup is plainly this player's."""
    me = read_player(ours)
    if (me and me.id) == (theirs and theirs.id):
        return None
    owner = next((each for each in players if theirs and each["id"] == theirs.id), None)
    if theirs and not owner and _is_unused(ours) and (not me or read_alike(me.name, theirs.name)):
        return None
    name = owner["name"] if owner else theirs.name if theirs else ""
    playing = next((each["name"] for each in players if each["is_playing"]), "")
    is_another_name = me and not read_alike(name, playing)
    question = Question(
        question=_("This file is from {name}", name=name) if name else _("Whose file is this?"),
        consequence=_("It may be someone else’s. Mixing two people’s games cannot be undone."),
        verb=_("Switch to {name}", name=name) if owner else _("Add as a new player"),
        other=_("Mix with {name}", name=playing) if is_another_name else _("It is mine"),
    )
    return Whose(question=question, shelf=owner["shelf"] if owner else None)


def take_the_name(context: Context, theirs: Player | None, players: list[Neighbour]) -> str:
    """So that both devices now know one person. Returns what to say of it."""
    me = read_player(context.records)
    others = [each for each in players if not each["is_playing"]]
    if theirs and any(each["id"] == theirs.id for each in others):
        theirs = None
    if not theirs or (me and me.name and not read_alike(me.name, theirs.name)):
        # A new player needs a record, even if the backup names nobody.
        if others and not me:
            save_player(context.records, Player(context.fresh_id))
        return ""
    if me and me.name:
        save_player(context.records, theirs._replace(name=me.name))
        return ""
    name = _unlike(theirs.name, [each["name"] for each in others])
    save_player(context.records, theirs._replace(name=name))
    return _("Now playing: {name}.", name=name) if name else ""


def _is_unused(records: Records) -> bool:
    return all(key.startswith(_MADE_BY_LOOKING) for key in records.keys(prefix=""))


def _unlike(name: str, taken: list[str]) -> str:
    numbered = (f"{name[: LONGEST_NAME - 4]} {n}" for n in range(2, len(taken) + 2))
    free = (each for each in (name, *numbered) if not any(read_alike(each, t) for t in taken))
    return next(free) if name else ""
