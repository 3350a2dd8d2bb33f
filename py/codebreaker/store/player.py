"""Whose records these are. Someone who plays alone, and has handed nothing in, has no such one."""

from typing import NamedTuple, TypedDict

from codebreaker.core.rules import Refusal
from codebreaker.store.fields import ID, Json, field, matching
from codebreaker.store.format import Format
from codebreaker.store.records import Records
from codebreaker.text.people import plain_name, read_alike

LONGEST_NAME = 40


class Player(NamedTuple):
    id: str
    """Travels with backups, so that two people with one name are told apart."""
    name: str = ""


class Neighbour(TypedDict):
    """A player on this device, as the page lists them."""

    shelf: str
    """Where the page keeps their records."""
    id: str
    name: str
    is_playing: bool


def _decode(data: Json) -> Player:
    name = plain_name(field(data, "name", str)[:LONGEST_NAME])
    return Player(matching(data.get("id"), ID, "id"), name)


PLAYER = Format(_decode, Player._asdict)


def read_player(records: Records) -> Player | None:
    return records.read("player", PLAYER)


def save_player(records: Records, player: Player) -> None:
    records.write("player", PLAYER, player)


def name_player(records: Records, typed: str, fresh_id: str, others: list[Neighbour]) -> Player:
    if len(typed.strip()) > LONGEST_NAME:
        raise Refusal("A name can have up to {most} characters.", most=LONGEST_NAME)
    if not (name := plain_name(typed)):
        raise Refusal("Type a name first.")
    if any(read_alike(name, other["name"]) for other in others):
        raise Refusal("{name} is already a player here. Add an initial or a surname.", name=name)
    player = (read_player(records) or Player(fresh_id))._replace(name=name)
    save_player(records, player)
    return player
