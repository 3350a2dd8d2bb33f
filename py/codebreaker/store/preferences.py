"""The settings, and the place where the player was last."""

from typing import NamedTuple

from codebreaker.protocol import Settings
from codebreaker.rules import DEFAULT_LEVEL, LEVELS
from codebreaker.store.fields import Json, field, matching, one_of
from codebreaker.store.format import Format
from codebreaker.store.records import Records


class Place(NamedTuple):
    address: str = f"play/{DEFAULT_LEVEL}"
    level: str = DEFAULT_LEVEL


def read_settings(records: Records) -> Settings:
    saved = records.read("settings", SETTINGS)
    return saved.copy() if saved else Settings(symbols=False, codes_left=False, warn=False)


def read_place(records: Records) -> Place:
    return records.read("place", PLACE) or Place()


def _decode_settings(data: Json) -> Settings:
    return Settings(
        symbols=field(data, "symbols", bool),
        codes_left=field(data, "codes_left", bool),
        warn=field(data, "warn", bool),
    )


def _decode_place(data: Json) -> Place:
    address = matching(data.get("address"), "[A-Za-z0-9/-]{1,200}", "address")
    return Place(address, one_of(data.get("level"), LEVELS, "level"))


SETTINGS: Format[Settings] = Format("set of settings", _decode_settings, dict)
PLACE = Format("bookmark", _decode_place, Place._asdict)
