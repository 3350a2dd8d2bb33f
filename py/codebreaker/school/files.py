"""A pupil's program as a file: Download adds the lines that start it, and Open takes them out."""

import ast
import re
from contextlib import suppress
from importlib.util import decode_source
from itertools import takewhile

from codebreaker.core.rules import Refusal

_ADDED = "  # added by Code Breaker"
_IMPORT, _MAIN = "from codebreaker import lab", 'if __name__ == "__main__":'
_IMPORT_SHOW = "from codebreaker.lab import show"
_FUTURE_IMPORTS = re.compile(r"(?s)(?:.*^from __future__ import [^\n]*\n)?", re.M)
_NAMED_ENCODING = re.compile(r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")


def as_file(program: str, given: tuple[str, ...], board: str, start: str) -> str:
    """The program, with the lines that do on a computer what the lab does for it."""
    names = ", ".join(name if name in given else "_" for name in ("score", "groups", "CODES"))
    before = [_IMPORT, f'{names} = lab.helpers("{board}")'] if given else []
    if re.search(r"\bshow\b", program):
        before.append(_IMPORT_SHOW)
    needs_starting = start and not calls(program, start.partition("(")[0])
    after = [_MAIN, f"    {start.format(board=board)}"] if needs_starting else []
    # The file is UTF-8, whatever the one that was opened said of itself.
    program = _NAMED_ENCODING.sub(r"\1utf-8", program).removesuffix("\n") + "\n"
    top: str = _FUTURE_IMPORTS.findall(program)[0]
    return top + _marked(before) + program.removeprefix(top) + _marked(after)


def from_file(content: bytes) -> str:
    """Undoes `as_file`. A starting block that the pupil has added to is theirs, and stays."""
    lines = _decoded(content).split("\n")
    block = _starting_block(lines)
    kept = set(block) if any(_is_pupils(lines[index]) for index in block) else set()
    if any("lab." in lines[index] for index in kept):
        kept |= {i for i, line in enumerate(lines) if line.startswith(_IMPORT + _ADDED)}
    return "\n".join(
        line.rstrip().removesuffix(_ADDED) if _is_added(line) else line
        for index, line in enumerate(lines)
        if index in kept or not _is_added(line)
    )


def _decoded(content: bytes) -> str:
    with suppress(SyntaxError, ValueError, LookupError):
        if "\0" not in (text := decode_source(content)):
            return text
    raise Refusal(
        "Python cannot read that file: it is not UTF-8 text, and names no encoding that fits. "
        "Save it as UTF-8, and open it again. Nothing was changed."
    )


def _starting_block(lines: list[str]) -> list[int]:
    """Where the `if __name__` line that Download added is, and each line under it."""

    def is_under_it(index: int) -> bool:
        return lines[index][:1] in ("", " ", "\t", "#")

    for index, line in enumerate(lines):
        if line.startswith(_MAIN + _ADDED):
            return [index, *takewhile(is_under_it, range(index + 1, len(lines)))]
    return []


def _is_added(line: str) -> bool:
    return line.rstrip().endswith(_ADDED)


def _is_pupils(line: str) -> bool:
    return not _is_added(line) and line.strip()[:1] not in ("", "#")


def calls(program: str, function: str) -> bool:
    """Whether the program's top level calls `function`, itself or through its own functions."""
    try:
        statements = ast.parse(program).body
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        return False
    uncalled = {each.name: each for each in statements if isinstance(each, ast.FunctionDef)}
    reached = [each for each in statements if not isinstance(each, ast.FunctionDef)]
    while reached:
        for call in (node for node in ast.walk(reached.pop()) if isinstance(node, ast.Call)):
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
            if name == function.rpartition(".")[2]:
                return True
            if name in uncalled:
                reached += uncalled.pop(name).body
    return False


def _marked(lines: list[str]) -> str:
    return "".join(f"{line}{_ADDED}\n" for line in lines)
