"""As much as Pyodide and the engine use. Nothing here is checked, so one class is each type."""

from _typing import ParamSpec, TypeVar  # type: ignore[import-not-found]  # noqa: F401
from collections import namedtuple

TYPE_CHECKING = False
_TYPES = (
    "Any", "ClassVar", "Generic", "IO", "Literal", "NoReturn", "NotRequired", "Protocol", "Self",
    "TypeAlias",
)  # fmt: skip


class TypedDict(dict[str, object]):
    def __init_subclass__(cls, *, total: bool = True) -> None:
        pass


class _Subscriptable:
    __slots__ = ()

    def __class_getitem__(cls, _: object) -> type:
        return cls


class _Type:
    def __init__(self, arguments: object = None) -> None:
        self.arguments = arguments

    def __getitem__(self, arguments: object) -> "_Type":
        return _Type(arguments)

    def __or__(self, _: object) -> "_Type":
        return _Type()

    __ror__ = __or__

    def __mro_entries__(self, bases: tuple[object, ...]) -> tuple[type, ...]:
        is_needless = any(
            isinstance(base, type) and issubclass(base, _Subscriptable) for base in bases
        )
        return () if is_needless or NamedTuple in bases else (_Subscriptable,)


class _NamedTupleMaker(type):
    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, object]) -> type:
        if not bases:
            return super().__new__(cls, name, bases, body)
        fields = type(name, (), body).__annotations__
        defaults = [body.pop(field) for field in fields if field in body]
        plain = namedtuple(name, fields, defaults=defaults)  # type: ignore[misc]
        return type(name, (plain, _Subscriptable), body | {"__slots__": ()})


class NamedTuple(metaclass=_NamedTupleMaker):
    pass


def get_args(kind: _Type) -> object:
    if not isinstance(kind.arguments, tuple):
        raise NotImplementedError("This get_args needs a type with several arguments.")
    return kind.arguments


def _typevar_subst(_variable: object, kind: object) -> object:
    """Python itself calls this to fill in an alias, as in `Work[Reply]`."""
    return kind


def overload(function: object) -> object:
    return function


def cast(_: object, value: object) -> object:
    return value


def __getattr__(name: str) -> _Type:
    if name not in _TYPES:
        raise AttributeError(f"The stand-in for typing has no {name}.")
    return _Type()
