"""Checked reading of untrusted JSON. Each function returns the value or raises a Refusal.

`name` is the field's key in the JSON, which is the same in every language.
"""

import json
import re
from collections.abc import Collection
from datetime import date
from typing import Any, TypeAlias, TypeVar

from codebreaker.core.rules import Refusal

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")

ID = "[a-z0-9-]{1,40}"

_DEEPEST = 40
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++', re.S)


def read_json(text: str) -> object:
    """Depth is checked first, since in WebAssembly running out of stack cannot be caught."""
    if text.count("[") + text.count("{") > _DEEPEST:
        brackets = _ALL_BUT_BRACKETS.sub("", text).replace("{", "[").replace("}", "]")
        for _ in range(_DEEPEST):
            brackets = brackets.replace("[]", "")
        if brackets:
            is_whole = brackets.count("[") == brackets.count("]")
            raise Refusal("It is nested too deeply.") if is_whole else _not_json()
    try:
        return json.loads(text)
    except ValueError:
        raise _not_json() from None


def _not_json() -> Refusal:
    return Refusal("It is cut short, or is some other kind of file.")


def malformed(name: str) -> Refusal:
    return Refusal("Its “{name}” is not written correctly.", name=name)


def typed(value: object, kind: type[T], name: str) -> T:
    if type(value) is not kind:
        raise Refusal("Its “{name}” is missing or of the wrong type.", name=name)
    return value


def field(data: Json, name: str, kind: type[T]) -> T:
    return typed(data.get(name), kind, name)


def number(value: object, below: int, name: str) -> int:
    if not 0 <= (whole := typed(value, int, name)) < below:
        raise Refusal("Its “{name}” is out of range.", name=name)
    return whole


def one_of(value: object, allowed: Collection[T], name: str) -> T:
    for option in allowed:
        if option == value:
            return option
    raise Refusal("Its “{name}” is not one that this version knows.", name=name)


def matching(value: object, pattern: str, name: str) -> str:
    if not re.fullmatch(pattern, text := typed(value, str, name)):
        raise malformed(name)
    return text


def day(value: object, name: str) -> str:
    text = matching(value, "[0-9]{4}-[0-9]{2}-[0-9]{2}", name)
    try:
        date.fromisoformat(text)
    except ValueError:
        raise malformed(name) from None
    return text
