"""A board's name in a link: a level, or pegs and colours, such as `5x7` or `5x7-no-repeats`."""

import re
from dataclasses import replace

from codebreaker.core.rules import LEVELS, Refusal, Rules

BULLS_AND_COWS = "4x10-no-repeats"

_SIZES = re.compile(r"([0-9]{1,2})x([0-9]{1,2})(-no-repeats)?")


def board_named(name: str) -> Rules:
    if name in LEVELS:
        return LEVELS[name]
    if not (sizes := _SIZES.fullmatch(str(name))):
        raise Refusal("That link names no board. Use a level, or pegs and colours, such as 5x7.")
    return Rules(int(sizes[1]), int(sizes[2]), repeats=not sizes[3])


def name_of_board(rules: Rules) -> str:
    """Its number of rows is no part of it."""
    levels = (name for name, level in LEVELS.items() if replace(rules, rows=level.rows) == level)
    return next(levels, f"{rules.pegs}x{rules.colours}" + "-no-repeats" * (not rules.repeats))
