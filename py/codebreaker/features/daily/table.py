"""The puzzle for each day. Frozen: every device and every release must agree on it."""

import json
from datetime import date
from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from codebreaker.core.rules import Code

TABLE_FILE = "days.json"
FIRST_MONDAY = date(2026, 12, 28)
WEEKS = 261
"""Five years. Then the table repeats, on the same days of the week."""
WEEK = (
    ("normal", "gentle"),
    ("normal", "gentle"),
    ("normal", "tricky"),
    ("hard", "gentle"),
    ("normal", "fiendish"),
    ("hard", "tricky"),
    ("hard", "fiendish"),
)


class DaysPuzzle(NamedTuple):
    level: str
    grade: str
    secret: Code
    guesses: list[Code]


def puzzle_for(day: date) -> DaysPuzzle:
    secret, *guesses = _table()[(day - FIRST_MONDAY).days % (7 * WEEKS)].split()
    return DaysPuzzle(*WEEK[day.weekday()], secret, guesses)


@cache
def _table() -> list[str]:
    """For each day, the secret and then the rows' guesses."""
    table: list[str] = json.loads(get_data(__name__, TABLE_FILE) or b"")
    return table
