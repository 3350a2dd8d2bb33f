"""The opening books: for each level, every guess that `best` plays from the first row on."""

import json
from functools import cache
from pkgutil import get_data
from typing import Any, TypeAlias

from codebreaker.position import Position
from codebreaker.rules import LEVELS, Answer, Code

Book: TypeAlias = dict[str, Any]
"""Under "" the guess; under an answer such as "02", the book that follows it.

Groups of one or two codes have no entry: their lowest code is as good as any.
"""

OPENINGS = {"easy": "1123", "normal": "1123", "hard": "11223"}
_LONGEST_GAME = {"easy": 5, "normal": 6, "hard": 8}
_LEVEL_OF = {(r.pegs, r.colours, r.repeats): level for level, r in LEVELS.items()}


def book_file(level: str) -> str:
    """Where a book is, within this package."""
    return f"books/{level}.json"


def answer_key(answer: Answer) -> str:
    return f"{answer.exact}{answer.partial}"


def book_opening(position: Position) -> Code | None:
    """The book's guess for an untouched board, found without reading the book."""
    level = _level(position)
    return OPENINGS[level] if level and not position.rows else None


def book_guess(position: Position) -> Code | None:
    """The book's guess, if every row so far followed the book."""
    level = _level(position)
    book = _read(level) if level else {}
    for guess, answer in position.rows:
        book = book.get(answer_key(answer), {}) if book.get("") == guess else {}
    return book.get("")


def _level(position: Position) -> str | None:
    rules = position.rules
    level = _LEVEL_OF.get((rules.pegs, rules.colours, rules.repeats))
    # With fewer rows the book's longest games would be lost.
    return level if level and not position.reveal and rules.rows >= _LONGEST_GAME[level] else None


@cache
def _read(level: str) -> Book:
    book: Book = json.loads(get_data(__name__, book_file(level)) or b"")
    return book
