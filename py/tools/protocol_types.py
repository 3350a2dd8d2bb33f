"""Write the engine's message types as TypeScript declarations, for tsc to check the page."""

import json
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from codebreaker import protocol
from codebreaker.text.lab import LAB_WORDS
from codebreaker.text.page import PAGE_WORDS
from tools import ROOT

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_ALIASES = (
    "Action", "SettingName", "Theme", "Cell", "PegMark", "RunOutcome", "ProgramChoice",
    "DayState", "Words", "Command",
)  # fmt: skip


def declarations() -> str:
    lines = [f"export type {name} = {_typescript(getattr(protocol, name))};" for name in _ALIASES]
    lines.append(f"export type PageWord = {' | '.join(map(json.dumps, PAGE_WORDS))};")
    lines.append(f"export type LabWord = {' | '.join(map(json.dumps, LAB_WORDS))};")
    for name, shape in vars(protocol).items():
        if is_typeddict(shape):
            fields = (
                f"{key}{'?' * (key in shape.__optional_keys__)}: {_typescript(kind)};"
                for key, kind in get_type_hints(shape).items()
            )
            lines.append(f"export interface {name} {{ {' '.join(fields)} }}")
    return "\n".join(lines) + "\n"


def _typescript(kind: Any) -> str:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin in (Union, UnionType):
        return " | ".join(map(_typescript, arguments))
    if origin in (list, dict):
        generic = "Array" if origin is list else "Record"
        return f"{generic}<{', '.join(map(_typescript, arguments))}>"
    return str(kind.__name__) if is_typeddict(kind) else _PLAIN[kind]


if __name__ == "__main__":
    (ROOT / "web/js/protocol.d.ts").write_text(declarations())
