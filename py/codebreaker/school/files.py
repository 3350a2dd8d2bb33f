"""A pupil's program as a file. Opening one takes out what Download has added."""

import re
from contextlib import suppress
from hashlib import sha256
from importlib.util import decode_source
from itertools import takewhile

from codebreaker.core.rules import Refusal

_BEGIN, _END = "# Added by Code Breaker, so that this runs anywhere.", "# End of what was added"
_BLOCK = re.compile(rf"^{re.escape(_BEGIN)} *\n(.*?)^{_END} \((\w+)\)\. *(?:\n|\Z)", re.M | re.S)

# Earlier releases marked each line that they added.
_ADDED = "  # added by Code Breaker"
_IMPORT, _MAIN = "from codebreaker import lab", 'if __name__ == "__main__":'


def as_added(text: str) -> str:
    return f"{_BEGIN}\n{text}{_END} ({_fingerprint(text)}).\n" if text else ""


def from_file(content: bytes) -> str:
    """An added block that the pupil has written in is theirs, and stays."""

    def unless_changed(block: re.Match[str]) -> str:
        return "" if _fingerprint(block[1]) == block[2] else block[1]

    return _without_marked_lines(_BLOCK.sub(unless_changed, _decoded(content)))


def _fingerprint(text: str) -> str:
    """Blind to spacing, which editors change by themselves."""
    return sha256("".join(text.split()).encode()).hexdigest()[:6]


def _without_marked_lines(text: str) -> str:
    lines = text.split("\n")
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
