"""Whose records these are. Someone who plays alone, and has handed nothing in, has no such one."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from codebreaker.core.rules import Refusal
from codebreaker.store.drafts import has_play
from codebreaker.store.fields import ID, Json, field, matching
from codebreaker.store.format import Format
from codebreaker.store.games import GAME
from codebreaker.store.records import Records
from codebreaker.text.catalogue import _
from codebreaker.text.people import plain_name, read_alike

LONGEST_NAME = 40
_MADE_BY_LOOKING = ("place", "game/", "settings", "player", "misses", "ui/")


class Player(NamedTuple):
    id: str
    """Travels with backups, so that two people with one name are told apart."""
    name: str = ""

    def is_plainly(self, other: "Player") -> bool:
        """An id under another name may be someone who began from this player's file."""
        return self.id == other.id and read_alike(self.name, other.name)


class Household(NamedTuple):
    """Everyone on this device. Each has a shelf, which is their part of its storage."""

    players: Mapping[str, Player]
    shelf: str
    """The one whose records these are."""

    @property
    def others(self) -> list[str]:
        return [shelf for shelf in self.players if shelf != self.shelf]

    def name_on(self, shelf: str) -> str:
        """Someone with no name is known by their place in the list."""
        if shelf not in self.players:
            return ""
        number = sorted(self.players).index(shelf) + 1
        return self.players[shelf].name or _("Player {number}", number=number)


ALONE = Household({}, "")


def _decode(data: Json) -> Player:
    name = plain_name(field(data, "name", str)[:LONGEST_NAME])
    return Player(matching(data.get("id"), ID, "id"), name)


PLAYER = Format(_decode, Player._asdict)


def read_player(records: Records) -> Player | None:
    return records.read("player", PLAYER)


def save_player(records: Records, player: Player) -> None:
    records.write("player", PLAYER, player)


def read_household(texts: Mapping[str, str], shelf: str) -> Household:
    """`texts` has each shelf's record. One that cannot be read still stands for somebody."""
    records = {each: Records({"player": text}) for each, text in texts.items()}
    players = {each: r.read_if_whole("player", PLAYER) or Player("") for each, r in records.items()}
    return Household(players, shelf)


def name_player(records: Records, typed: str, fresh_id: str, household: Household) -> Player:
    name = valid_name(typed, taken=map(household.name_on, household.others))
    player = (read_player(records) or Player(fresh_id))._replace(name=name)
    save_player(records, player)
    return player


def valid_name(typed: str, taken: Iterable[str]) -> str:
    if len(typed.strip()) > LONGEST_NAME:
        raise Refusal("A name can have up to {most} characters.", most=LONGEST_NAME)
    if not (name := plain_name(typed)):
        raise Refusal("Type a name first.")
    if any(read_alike(name, other) for other in taken):
        raise Refusal("{name} is already a player here. Add an initial or a surname.", name=name)
    return name


def shelf_for_a_newcomer(records: Records, fresh_id: str, now: int, household: Household) -> str:
    """This one, if nobody has used it. Otherwise whoever has becomes one of the players."""
    if not read_player(records):
        if is_unused(records):
            return household.shelf
        save_player(records, Player(fresh_id))
    # Players are listed in the order of their shelves, and those of earlier releases come first.
    return f"@z{now:013}"


def is_unused(records: Records) -> bool:
    """Whether it has only been looked at."""
    if not all(key.startswith(_MADE_BY_LOOKING) for key in records.keys(prefix="")):
        return False
    games = filter(None, (records.read(name, GAME) for name in records.names("game/")))
    return not any(has_play(records, game) for game in games)
