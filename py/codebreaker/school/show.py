"""`show`, which is `print` for codes and answers."""

import re
import sys
from collections.abc import Iterator

from codebreaker.core.rules import Answer
from codebreaker.text import names

_CODE = re.compile("[1-9A]{2,7}")
_MOST_PEGS = 7


def show(*things: object) -> None:
    """Print codes, answers and rows: as pegs in the lab, and as text anywhere else.

    Each thing in a list has a line of its own. Anything else is printed as it is.
    """
    print(*map(_drawn, things))


def _drawn(thing: object) -> str:
    """The lab's page draws what stands between `ESC ] kind ;` and a bell."""
    is_in_the_lab = getattr(sys.stdout, "draws_pegs", False)
    match thing:
        case str() if is_in_the_lab and _CODE.fullmatch(thing):
            return f"\033]code;{thing}\a"
        case (int(exact), int(partial)) if (
            0 <= min(exact, partial) <= exact + partial <= _MOST_PEGS
        ):
            if is_in_the_lab:
                return f"\033]answer;{exact:d},{partial:d}\a"
            return names.answer(Answer(exact, partial))
        case tuple():
            return " ".join(map(_drawn, thing))
        case list() | set() | Iterator():
            return "\n".join(map(_drawn, thing))
        case dict():
            return "\n".join(f"{_drawn(key)}\n{_drawn(each)}" for key, each in thing.items())
    return str(thing)
