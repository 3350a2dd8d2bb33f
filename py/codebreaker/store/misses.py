"""The techniques missed in the latest games. They are worked out again if this record is lost."""

from typing import TypeAlias

from codebreaker.core.rules import LIMITS
from codebreaker.store.fields import Json, field, number, typed
from codebreaker.store.format import Format

Misses: TypeAlias = dict[str, dict[str, list[int]]]
"""By a recent game's record, each technique missed and the rows in which it was."""


def _decode(data: Json) -> Misses:
    return {
        record: {name: _rows(rows) for name, rows in typed(missed, dict, "games").items()}
        for record, missed in field(data, "games", dict).items()
    }


def _rows(data: object) -> list[int]:
    return [number(row, max(LIMITS["rows"]), "games") for row in typed(data, list, "games")]


MISSES = Format(_decode, lambda games: {"games": games})
