"""The milestones that have been earned."""

from typing import NamedTuple, TypeAlias

from codebreaker.store.fields import ID, Json, field, matching, typed
from codebreaker.store.format import Format
from codebreaker.store.merging import Merging
from codebreaker.text.catalogue import ngettext


class Award(NamedTuple):
    announced_in: str = ""
    """The id of the game whose ending announced it. Empty until one has."""
    is_late: bool = True
    """False if that very game earned it."""


Earned: TypeAlias = dict[str, Award]


def _decode(data: Json) -> Earned:
    earned = {}
    for name, item in field(data, "earned", dict).items():
        award = typed(item, dict, "earned")
        game = matching(award.get("announced_in"), f"({ID})?", "announced_in")
        earned[matching(name, "[a-z_]{1,40}", "earned")] = Award(
            game, field(award, "is_late", bool)
        )
    return earned


EARNED = Format(_decode, lambda earned: {"earned": {n: a._asdict() for n, a in earned.items()}})


def merge_milestones(merging: Merging) -> None:
    """One that either device has announced is not announced again."""
    mine, other = (each.read("milestones", EARNED) or {} for each in (merging.ours, merging.theirs))
    if other:
        announced_here = {name: award for name, award in mine.items() if award.announced_in}
        both = mine | other | announced_here
        merging.ours.write("milestones", EARNED, both)
    if n := len(other.keys() - mine.keys()):
        merging.added.append(ngettext("{n} milestone", "{n} milestones", n))
