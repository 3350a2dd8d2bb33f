"""The saved records as one command sees them, and the writes that it asks for."""

import json
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TypeVar

from codebreaker.store.fields import read_json
from codebreaker.store.format import Format, TooNew

T = TypeVar("T")

_SPARE = "~"
"""Added to a key to step round a damaged record, which is never overwritten.

A tab on an earlier release also steps round any record that is too new for it.
"""


class Outdated(Exception):
    """A record comes from a newer version, so this one must stop before it does harm."""


def name_of(key: str) -> str:
    return key.rstrip(_SPARE)


class Records:
    def __init__(self, saved: Mapping[str, str]) -> None:
        self._saved = dict(saved)
        self._keys: list[str] = []
        self.writes: dict[str, str | None] = {}
        self.damaged: set[str] = set()
        """The keys met that could not be read."""

    def keys(self, prefix: str = "") -> list[str]:
        """Found by bisection, so that thousands of other records cost next to nothing."""
        if len(self._keys) != len(self._saved):
            self._keys = sorted(self._saved)
        ends = (bisect_left(self._keys, key) for key in (prefix, prefix + "\U0010ffff"))
        return self._keys[slice(*ends)]

    def names(self, prefix: str = "") -> list[str]:
        return sorted(set(map(name_of, self.keys(prefix))))

    def text(self, key: str) -> str:
        return self._saved[key]

    def read(self, name: str, form: Format[T]) -> T | None:
        return self._find(name, form)[1]

    def read_every_copy(self, name: str, form: Format[T]) -> Iterator[T]:
        """The record, and any that an earlier release has saved under a spare key."""
        key, value = self._find(name, form)
        while value is not None:
            yield value
            key, value = self._find(name, form, after=key)

    def read_if_whole(self, name: str, form: Format[T]) -> T | None:
        """For a record of the page's. One that cannot be read is done without, and not reported."""
        try:
            value: T = _parsed(form, name, self._saved[name])
        except (KeyError, ValueError):
            return None
        return value

    def write(self, name: str, form: Format[T], value: T) -> None:
        key, _ = self._find(name, form)
        self._set(key, json.dumps(form.to_json(value), separators=(",", ":")))

    def delete(self, name: str, form: Format[T]) -> None:
        key, value = self._find(name, form)
        if value is not None:
            self._set(key, None)

    def delete_every_copy(self, name: str, form: Format[T]) -> None:
        key, value = self._find(name, form)
        while value is not None:
            self._set(key, None)
            key, value = self._find(name, form, after=key)

    def replace_all(self, other: "Records") -> None:
        for key in {*self._saved, *other._saved}:
            self._set(key, other._saved.get(key))
        self._keys = []

    def copy(self) -> "Records":
        return Records(self._saved)

    def promote_spare(self, name: str, form: Format[T]) -> None:
        """Put the next copy in the record's place."""
        key, _ = self._find(name, form)
        spare, _ = self._find(name, form, after=key)
        self._set(key, self._saved[spare])
        self._set(spare, None)

    def _set(self, key: str, text: str | None) -> None:
        if self._saved.get(key) == text:
            return
        self.writes[key] = text
        if text is None:
            del self._saved[key]
            self._keys = []
        else:
            self._saved[key] = text

    def _find(self, name: str, form: Format[T], after: str = "") -> tuple[str, T | None]:
        key = after + _SPARE if after else name
        while key in self._saved:
            try:
                return key, _parsed(form, name, self._saved[key])
            except TooNew:
                raise Outdated from None
            except ValueError:
                self.damaged.add(key)
            key += _SPARE
        return key, None


@lru_cache(maxsize=4096)
def _parsed(form: Format[T], name: str, text: str) -> T:
    return form.from_json(name, read_json(text))
