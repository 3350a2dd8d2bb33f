"""Where the player was last, and the routes that records name."""

from typing import NamedTuple

from codebreaker.core.route import Route
from codebreaker.core.rules import DEFAULT_LEVEL, LEVELS
from codebreaker.store.fields import Json, day, matching, one_of
from codebreaker.store.format import Format, adding, unchanged
from codebreaker.store.records import Records

ADDRESS = "[A-Za-z0-9/-]{1,400}"


class Place(NamedTuple):
    address: str = ""
    """Empty until something has been played."""
    level: str = DEFAULT_LEVEL
    day: str = ""
    """When it was opened, if that is known."""


def read_place(records: Records) -> Place:
    return records.read("place", PLACE) or Place()


def decode_route(value: object) -> Route:
    """Its mode may be one that this version does not have."""
    route = Route.parse(matching(value, ADDRESS, "route"))
    for date in route.rest:
        day(date, "route")
    return route


def _decode_place(data: Json) -> Place:
    address = matching(data.get("address"), ADDRESS, "address")
    opened = "" if data.get("day") == "" else day(data.get("day"), "day")
    return Place(address, one_of(data.get("level"), LEVELS, "level"), opened)


PLACE = Format(_decode_place, Place._asdict, upgrades=(unchanged, adding(day="")))
