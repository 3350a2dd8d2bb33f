"""The saved records as one command sees them, and the writes that it asks for."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from codebreaker.rules import Refusal
from codebreaker.store.fields import Json, field, typed

T = TypeVar("T")

VERSION = 1
SPARE = "~"
"""Added to a key to step round a record that cannot be read, which is never overwritten."""


class Format(NamedTuple, Generic[T]):
    noun: str
    decode: Callable[[Json], T]
    encode: Callable[[T], Json]
    name_of: Callable[[T], str] | None = None
    """For values that say where they belong: one found elsewhere is damaged."""

    def to_json(self, value: T) -> Json:
        return {"v": VERSION, **self.encode(value)}

    def from_json(self, name: str, data: object) -> T:
        record = typed(data, dict, "content")
        version = field(record, "v", int)
        if version > VERSION:
            raise TooNew("it comes from a newer version of Code Breaker")
        if version < VERSION:
            raise Refusal("its version does not exist")
        value = self.decode(record)
        if self.name_of and self.name_of(value) != name:
            raise Refusal("it is stored under the wrong name")
        return value


class TooNew(Refusal):
    pass


class Records:
    def __init__(self, saved: Mapping[str, str]) -> None:
        self._saved = dict(saved)
        self.writes: dict[str, str | None] = {}
        self.unreadable: dict[str, str] = {}
        """For each key met that could not be read, a sentence that says so."""

    def names(self, prefix: str = "") -> list[str]:
        return sorted({key.rstrip(SPARE) for key in self._saved if key.startswith(prefix)})

    def text(self, key: str) -> str:
        return self._saved[key]

    def read(self, name: str, form: Format[T]) -> T | None:
        return self._find(name, form)[1]

    def write(self, name: str, form: Format[T], value: T) -> None:
        key, _ = self._find(name, form)
        text = json.dumps(form.to_json(value), separators=(",", ":"))
        if self._saved.get(key) != text:
            self._saved[key] = self.writes[key] = text

    def delete(self, name: str, form: Format[T]) -> None:
        key, value = self._find(name, form)
        if value is not None:
            del self._saved[key]
            self.writes[key] = None

    def _find(self, name: str, form: Format[T]) -> tuple[str, T | None]:
        key = name
        while key in self._saved:
            try:
                return key, _parsed(form, name, self._saved[key])
            except TooNew:
                why = "comes from a newer version of Code Breaker"
            except (ValueError, RecursionError):
                why = "is damaged and cannot be read"
            self.unreadable[key] = f"A saved {form.noun} {why}. It has been left untouched."
            key += SPARE
        return key, None


@lru_cache(maxsize=512)
def _parsed(form: Format[T], name: str, text: str) -> T:
    return form.from_json(name, json.loads(text))
