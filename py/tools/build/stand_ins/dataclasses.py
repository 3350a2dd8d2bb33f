"""As much as the engine uses. The real one needs `inspect`, and compiles code for each class."""

from operator import attrgetter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def dataclass(cls: "Any" = None, /, *, frozen: bool = False) -> "Any":
    if cls is None:
        return lambda cls: dataclass(cls, frozen=frozen)
    if hasattr(cls, "field_names") or vars(cls).keys() & {"__init__", "__eq__", "__hash__"}:
        raise NotImplementedError("This dataclass cannot extend another, or bring its own methods.")
    names = cls.field_names = tuple(cls.__annotations__)
    every_name, values = frozenset(names), attrgetter(*names)
    defaults = {name: vars(cls)[name] for name in names if name in vars(cls)}
    if any(type(value).__hash__ is None for value in defaults.values()):
        raise ValueError("A default must not be mutable.")
    check = getattr(cls, "__post_init__", id)

    def initialise(self: object, *args: object, **kwargs: object) -> None:
        given = dict(zip(names, args, strict=False), **kwargs)
        fields = defaults | given
        if len(given) != len(args) + len(kwargs) or fields.keys() != every_name:
            raise TypeError(f"{cls.__name__} takes each of {names} once.")
        vars(self).update(fields)
        check(self)

    cls.__init__ = initialise
    cls.__eq__ = lambda self, other: type(other) is type(self) and values(self) == values(other)
    cls.__hash__ = (lambda self: hash(values(self))) if frozen else None
    cls.__repr__ = _written
    if frozen:
        cls.__setattr__ = cls.__delattr__ = _refuse_a_change
    return cls


def asdict(value: "Any") -> dict[str, object]:
    fields = _fields(value)
    if not all(type(each) in (int, bool, str) for each in fields.values()):
        raise NotImplementedError("This asdict does not copy what is inside a field.")
    return fields


def replace(value: object, /, **changes: object) -> object:
    return type(value)(**_fields(value) | changes)


def _fields(value: "Any") -> dict[str, object]:
    return {name: getattr(value, name) for name in value.field_names}


def _written(value: object) -> str:
    fields = ", ".join(f"{name}={each!r}" for name, each in _fields(value).items())
    return f"{type(value).__qualname__}({fields})"


def _refuse_a_change(value: object, name: str, *_: object) -> None:
    raise AttributeError(f"{type(value).__name__} is frozen, so {name} cannot change.")
