"""Write the engine's message types as TypeScript declarations, for tsc to check the page.

Every `TypedDict` in the engine is a message type. The commands are found from their handlers.
"""

import json
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pkgutil import walk_packages
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import codebreaker
from codebreaker.app import dispatch
from codebreaker.app.features import FEATURES
from codebreaker.app.messages import Press, View
from codebreaker.app.modes import every_mode
from codebreaker.app.page_words import PAGE_WORDS
from codebreaker.board import judging, sharing
from codebreaker.board.hints import commands as hint_commands
from codebreaker.store.settings import SETTINGS, Settings
from tools import ROOT

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_WRITTEN_APART = ("Command", "Reply", "View")


def page_words() -> dict[str, str]:
    """The page's own, and each feature's."""
    own = (getattr(feature.load(), "PAGE_WORDS", {}) for feature in FEATURES)
    return PAGE_WORDS | {key: message for words in own for key, message in words.items()}


def screen_words() -> dict[str, dict[str, str]]:
    """By feature, what a screen that is fetched late says by itself: its `words.SCREEN_WORDS`."""
    packages = [each for each in FEATURES if hasattr(each.load(), "__path__")]
    modules = {each.name: f"{each.load().__name__}.words" for each in packages}
    found = {name: import_module(path) for name, path in modules.items() if find_spec(path)}
    return {name: m.SCREEN_WORDS for name, m in found.items() if hasattr(m, "SCREEN_WORDS")}


def commands() -> Iterator[tuple[str, type]]:
    """Each kind of command, with the type that a handler takes it as."""
    features = (feature.load() for feature in FEATURES)
    for source in (dispatch, hint_commands, judging, sharing, *features, *every_mode()):
        for name in dir(source):
            if name.startswith("on_"):
                yield name.removeprefix("on_"), get_type_hints(getattr(source, name))["command"]


@cache
def declarations() -> str:
    shapes = _message_types()
    kinds: dict[type, list[str]] = {}
    for kind, shape in sorted(set(commands()), key=str):
        kinds.setdefault(shape, []).append(kind)
    views = [n for n, shape in shapes.items() if n != "View" and _extends(shape, shapes["View"])]
    # The page has one state for every screen, so each feature's own fields are optional there.
    any_parts = [f"Partial<{name}>" for name in views]
    replies = [name for name, shape in shapes.items() if _extends(shape, shapes["Reply"])]
    settings = (f"{name}: {_either(each.values)}" for name, each in SETTINGS.items())
    types = {
        "Command": " | ".join(f"({{kind: {_either(k)}}} & {_fields(s)})" for s, k in kinds.items()),
        "PressKind": _either(kinds[Press]),
        "Screen": " & ".join([_fields(shapes["View"]), *any_parts]),
        "View": "Screen & BoardView",
        "Reply": " & ".join(_fields(shapes[name]) for name in replies),
        "Settings": f"{{{'; '.join(settings)}}}",
        "Words": "Array<string | Part>",
        "PageWord": _either(list(page_words())),
    }
    types |= {f"{name.title()}Word": _either(list(words)) for name, words in screen_words().items()}
    types |= {name: _fields(shape) for name, shape in shapes.items() if name not in _WRITTEN_APART}
    return "".join(f"export type {name} = {written};\n" for name, written in types.items())


def _message_types() -> dict[str, Any]:
    found: dict[str, Any] = {}
    for module in walk_packages(codebreaker.__path__, "codebreaker."):
        for shape in filter(is_typeddict, vars(import_module(module.name)).values()):
            if found.setdefault(shape.__name__, shape) is not shape:
                raise ValueError(f"Two message types are called {shape.__name__}.")
    return dict(sorted(found.items()))


def _extends(shape: Any, base: Any) -> bool:
    return bool(shape.__annotations__.keys() >= base.__annotations__.keys())


def _fields(shape: Any) -> str:
    fields = (
        f"{key}{'?' if key in shape.__optional_keys__ else ''}: {_typescript(kind)}"
        for key, kind in get_type_hints(shape).items()
    )
    return f"{{{'; '.join(fields)}}}"


def _either(values: list[Any]) -> str:
    return " | ".join(map(json.dumps, values))


def _typescript(kind: Any) -> str:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind == Settings:
        return "Settings"
    if origin is Literal:
        return _either(list(arguments))
    if origin in (Union, UnionType):
        return " | ".join(map(_typescript, arguments))
    if origin in (list, dict):
        generic = "Array" if origin is list else "Record"
        return f"{generic}<{', '.join(map(_typescript, arguments))}>"
    if kind is View:
        return "Screen"
    return str(kind.__name__) if is_typeddict(kind) else _PLAIN[kind]


if __name__ == "__main__":
    (ROOT / "web/js/messages.d.ts").write_text(declarations())
