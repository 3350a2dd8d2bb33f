"""A stored format, and the upgrades from its earlier versions. See docs/formats.md."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from codebreaker.core.rules import Refusal
from codebreaker.store.fields import Json, field, malformed, typed
from codebreaker.text.catalogue import N_

T = TypeVar("T")


class TooNew(Refusal):
    def __init__(self) -> None:
        super().__init__(N_("It comes from a newer version of Code Breaker."))


Upgrade: TypeAlias = Callable[[Json], Json]
"""From one version of a record to the next."""


def adding(**defaults: object) -> Upgrade:
    """New fields, with the values that they have in older records."""
    return lambda data: data | defaults


def unchanged(data: Json) -> Json:
    """For a version that only allowed more values in the same fields."""
    return data


class Format(NamedTuple, Generic[T]):
    decode: Callable[[Json], T]
    encode: Callable[[T], Json]
    name_of: Callable[[T], str] | None = None
    """For values that say where they belong: one found elsewhere is damaged."""
    upgrades: tuple[Upgrade, ...] = ()
    """To version 2, to version 3 and so on. `decode` and `encode` know only the last."""

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)

    def to_json(self, value: T) -> Json:
        return {"v": self.version, **self.encode(value)}

    def from_json(self, name: str, data: object) -> T:
        record = typed(data, dict, "record")
        version = field(record, "v", int)
        if version > self.version:
            raise TooNew
        if version < 1:
            raise malformed("v")
        for upgrade in self.upgrades[version - 1 :]:
            record = upgrade(record)
        value = self.decode(record)
        if self.name_of and self.name_of(value) != name:
            raise Refusal("It is stored under the wrong name.")
        return value
