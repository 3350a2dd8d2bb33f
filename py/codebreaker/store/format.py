"""A stored format, and the changes between its versions. docs/formats.md says how to add one."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from codebreaker.core.rules import Refusal
from codebreaker.store.fields import Json, field, malformed, typed
from codebreaker.text.catalogue import N_

T = TypeVar("T")


class TooNew(Refusal):
    def __init__(self) -> None:
        super().__init__(N_("It comes from a newer version of Code Breaker."))


class Change(NamedTuple):
    """What one version of a format changed."""

    upgrade: Callable[[Json], Json]
    downgrade: Callable[[Json], Json | None]
    """The record as the version before would hold it, or None if that would lose anything."""


def adding(**defaults: object) -> Change:
    """New fields, with the values that they have in older records."""

    def downgrade(data: Json) -> Json | None:
        if any(data[name] != default for name, default in defaults.items()):
            return None
        return {name: value for name, value in data.items() if name not in defaults}

    return Change(lambda data: data | defaults, downgrade)


def widening(was_allowed: Callable[[Json], object]) -> Change:
    """New values for old fields."""
    return Change(lambda data: data, lambda data: data if was_allowed(data) else None)


class Format(NamedTuple, Generic[T]):
    decode: Callable[[Json], T]
    encode: Callable[[T], Json]
    name_of: Callable[[T], str] | None = None
    """For values that say where they belong: one found elsewhere is damaged."""
    changes: tuple[Change, ...] = ()
    """To version 2, to version 3 and so on. `decode` and `encode` know only the last."""

    @property
    def version(self) -> int:
        return 1 + len(self.changes)

    def to_json(self, value: T) -> Json:
        """In the oldest version that holds all of it, so that an older tab can share it."""
        data, version = self.encode(value), self.version
        for change in reversed(self.changes):
            if (older := change.downgrade(data)) is None:
                break
            data, version = older, version - 1
        return {"v": version, **data}

    def from_json(self, name: str, data: object) -> T:
        record = typed(data, dict, "record")
        version = field(record, "v", int)
        if version > self.version:
            raise TooNew
        if version < 1:
            raise malformed("v")
        for change in self.changes[version - 1 :]:
            record = change.upgrade(record)
        value = self.decode(record)
        if self.name_of and self.name_of(value) != name:
            raise Refusal("It is stored under the wrong name.")
        return value
