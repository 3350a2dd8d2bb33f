"""An import never mixes two people's records without asking."""

from codebreaker.app.messages import Question
from codebreaker.app.modes import Context
from codebreaker.store.player import (
    LONGEST_NAME,
    Household,
    Player,
    is_unused,
    read_player,
    save_player,
)
from codebreaker.text.catalogue import _
from codebreaker.text.people import read_alike


def question_of_whose(context: Context, theirs: Player | None) -> Question | None:
    """None if the backup is plainly this player's. Its verb keeps the two apart."""
    me, household = read_player(context.records), context.household
    if me == theirs or (me and theirs and me.is_plainly(theirs)):
        return None
    owner = owners_shelf(household, theirs)
    has_no_other_name = theirs and (not me or read_alike(me.name, theirs.name))
    if owner is None and has_no_other_name and is_unused(context.records):
        return None
    name = household.name_on(owner) if owner is not None else theirs.name if theirs else ""
    playing = household.name_on(household.shelf)
    is_another_name = me and not read_alike(name, playing)
    return Question(
        question=_("This file is from {name}", name=name) if name else _("Whose file is this?"),
        consequence=_("It may be someone else’s. Mixing two people’s games cannot be undone."),
        verb=_("Add as a new player") if owner is None else _("Switch to {name}", name=name),
        other=_("Mix with {name}", name=playing) if is_another_name else _("It is mine"),
    )


def owners_shelf(household: Household, theirs: Player | None) -> str | None:
    """If the backup is plainly that of another player on this device."""
    owners = (s for s in household.others if theirs and household.players[s].is_plainly(theirs))
    return next(owners, None)


def take_the_name(context: Context, theirs: Player | None) -> str:
    """So that both devices now know one person. Returns what to say of it."""
    me, household = read_player(context.records), context.household
    if owners_shelf(household, theirs) is not None:
        theirs = None
    if not theirs or (me and me.name and not read_alike(me.name, theirs.name)):
        # A new player needs a record, even if the backup names nobody.
        if household.others and not me:
            save_player(context.records, Player(context.fresh_id))
        return ""
    if me and me.name:
        save_player(context.records, theirs._replace(name=me.name))
        return ""
    name = _unlike(theirs.name, list(map(household.name_on, household.others)))
    save_player(context.records, theirs._replace(name=name))
    return _("Now playing: {name}.", name=name) if name else ""


def _unlike(name: str, taken: list[str]) -> str:
    numbered = (f"{name[: LONGEST_NAME - 4]} {n}" for n in range(2, len(taken) + 2))
    free = (each for each in (name, *numbered) if not any(read_alike(each, t) for t in taken))
    return next(free) if name else ""
