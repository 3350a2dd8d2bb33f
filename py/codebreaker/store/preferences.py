"""The settings, and the place where the player was last."""

from typing import NamedTuple, get_args

from codebreaker.core.rules import DEFAULT_LEVEL, LEVELS
from codebreaker.protocol import Settings, Theme
from codebreaker.store.fields import Json, field, matching, one_of
from codebreaker.store.format import Format, adding, widening
from codebreaker.store.records import Records
from codebreaker.store.routes import ADDRESS


class Place(NamedTuple):
    address: str = f"play/{DEFAULT_LEVEL}"
    level: str = DEFAULT_LEVEL


def read_settings(records: Records) -> Settings:
    saved = records.read("settings", SETTINGS)
    return (
        saved.copy()
        if saved
        else Settings(symbols=False, codes_left=False, warn=False, strict=False, theme="system")
    )


def with_setting(settings: Settings, name: str, value: object) -> Settings:
    return _decode_settings({**settings, name: value})


def read_place(records: Records) -> Place:
    return records.read("place", PLACE) or Place()


def _decode_settings(data: Json) -> Settings:
    return Settings(
        symbols=field(data, "symbols", bool),
        codes_left=field(data, "codes_left", bool),
        warn=field(data, "warn", bool),
        strict=field(data, "strict", bool),
        theme=one_of(data.get("theme"), get_args(Theme), "theme"),
    )


def _decode_place(data: Json) -> Place:
    address = matching(data.get("address"), ADDRESS, "address")
    return Place(address, one_of(data.get("level"), LEVELS, "level"))


SETTINGS: Format[Settings] = Format(
    _decode_settings, dict, changes=(adding(theme="system"), adding(strict=False))
)
PLACE = Format(
    _decode_place, Place._asdict, changes=(widening(lambda data: len(data["address"]) <= 200),)
)
