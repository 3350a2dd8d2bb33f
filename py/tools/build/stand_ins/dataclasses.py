"""As much as the engine uses. The real one needs `inspect`, and compiles code for each class."""

from operator import attrgetter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def dataclass(cls: "Any" = None, /, *, frozen: bool = False) -> "Any":
    if cls is None:
        return dataclass
    names = cls.field_names = tuple(cls.__annotations__)
    values = attrgetter(*names)
    factories = {n: f for n in names if isinstance(f := getattr(cls, n, None), field)}
    check = getattr(cls, "__post_init__", id)

    def initialise(self: object, *args: object, **kwargs: object) -> None:
        for name, default in factories.items():
            setattr(self, name, default.make())
        vars(self).update(zip(names, args, strict=False), **kwargs)
        check(self)

    cls.__init__ = initialise
    cls.__eq__ = lambda self, other: type(other) is cls and values(self) == values(other)
    cls.__hash__ = lambda self: hash(values(self))
    return cls


class field:  # noqa: N801
    def __init__(self, default_factory: type) -> None:
        self.make = default_factory


def asdict(value: "Any") -> dict[str, object]:
    return {name: getattr(value, name) for name in value.field_names}


def replace(value: object, /, **changes: object) -> object:
    return type(value)(**asdict(value) | changes)
