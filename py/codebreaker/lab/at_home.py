"""A pupil's program as a file, which runs wherever this package is installed."""

import re
from collections.abc import Callable

from codebreaker.core.boards import board_named
from codebreaker.core.rules import DEFAULT_LEVEL, Code
from codebreaker.lab.helpers import Groups, Helpers, Score
from codebreaker.lab.tournament import games_of
from codebreaker.solver.totals import Lengths, lengths_of, total_of
from codebreaker.text.catalogue import _, number

_ADDED = "  # added by Code Breaker"
_FUTURE_IMPORTS = re.compile(r"(?s)(?:.*^from __future__ import [^\n]*\n)?", re.M)


def helpers(board: str = DEFAULT_LEVEL) -> tuple[Score, Groups, list[Code]]:
    """`score`, `groups` and `CODES`, for a level or for a board such as "3x4"."""
    made = Helpers(board_named(board))
    return made.score, made.groups, list(made.codes)


def play_every_secret(choose: Callable[..., object], board: str = DEFAULT_LEVEL) -> Lengths:
    """Print how the strategy fares. Returns how many games took one guess, two, and so on."""
    lengths = lengths_of(map(len, games_of(choose, Helpers(board_named(board)))))
    total = total_of(lengths)
    average = number(total / sum(lengths), 3)
    figures = {"total": total, "average": average, "worst": len(lengths)}
    print(_("Total {total}, average {average}, worst game {worst}.", **figures))
    return lengths


def as_file(program: str, given: tuple[str, ...], board: str, start: str) -> str:
    """The program, with the lines that do on a computer what the lab does for it."""
    names = ", ".join(name if name in given else "_" for name in ("score", "groups", "CODES"))
    before = ["from codebreaker import lab", f'{names} = lab.helpers("{board}")'] if given else []
    after = ['if __name__ == "__main__":', f"    {start.format(board=board)}"] if start else []
    program += "\n" * (not program.endswith("\n"))
    top: str = _FUTURE_IMPORTS.findall(program)[0]
    return top + _marked(before) + program.removeprefix(top) + _marked(after)


def from_file(text: str) -> str:
    """Undoes `as_file`, however an editor has saved its line ends."""
    lines = re.split(r"\r\n?|\n", text.removeprefix("\ufeff"))
    return "\n".join(line for line in lines if not line.rstrip().endswith(_ADDED))


def _marked(lines: list[str]) -> str:
    return "".join(f"{line}{_ADDED}\n" for line in lines)
