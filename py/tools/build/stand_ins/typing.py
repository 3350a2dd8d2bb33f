"""As much as Pyodide and the engine use. Nothing here is checked, so one object is every type."""

from _typing import ParamSpec, TypeVar  # type: ignore[import-not-found]  # noqa: F401
from collections import namedtuple

TYPE_CHECKING = False
TypedDict = dict


class _Subscriptable:
    __slots__ = ()

    def __class_getitem__(cls, _: object) -> type:
        return cls


class _Type:
    def __init__(self, arguments: object = ()) -> None:
        self.arguments = arguments

    def __getitem__(self, arguments: object) -> "_Type":
        return _Type(arguments)

    def __call__(self, *_: object, **__: object) -> "_Type":
        return self

    __or__ = __ror__ = __call__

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
    return kind.arguments


def cast(_: object, value: object) -> object:
    return value


def __getattr__(name: str) -> _Type:
    if name.startswith("__"):
        raise AttributeError(name)
    return _Type()
