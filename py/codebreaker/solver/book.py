"""The opening books: for each level, every guess that `best` plays from the first row on."""

import json
from functools import cache
from pkgutil import get_data
from typing import Any, TypeAlias

from codebreaker.core.position import Position
from codebreaker.core.rules import LEVELS, PALETTE, Answer, Code, name_of_board

Book: TypeAlias = dict[str, Any]
"""Under "" the guess; under an answer such as "02", the book that follows it.

Groups of one or two codes have no entry: their lowest code is as good as any.
"""

OPENINGS = {"easy": "1123", "normal": "1123", "hard": "11223"}
OPENING_TOTALS = "openings"
_LONGEST_GAME = {"easy": 5, "normal": 6, "hard": 7}


def book_file(name: str) -> str:
    """Where a book is, within this package."""
    return f"books/{name}.json"


def answer_key(answer: Answer) -> str:
    return f"{answer.exact}{answer.partial}"


def opening_shape(guess: Code) -> Code:
    """The lowest guess that differs only in its choice of colours and their order."""
    counts = sorted(map(guess.count, set(guess)), reverse=True)
    return "".join(colour * n for colour, n in zip(PALETTE, counts, strict=False))


def opening_totals(position: Position) -> dict[Code, int]:
    """On an untouched level's board, the total guesses that each shape of opening leads to."""
    level = None if position.rows else _level(position)
    totals: dict[Code, int] = read_book(OPENING_TOTALS)[level] if level else {}
    return totals


def book_guess(position: Position) -> Code | None:
    """The book's guess, if every row so far followed the book."""
    level = _level(position)
    # With fewer rows the book's longest games would be lost.
    book = read_book(level) if level and position.rules.rows >= _LONGEST_GAME[level] else {}
    for guess, answer in position.rows:
        book = book.get(answer_key(answer), {}) if book.get("") == guess else {}
    return book.get("")


def _level(position: Position) -> str | None:
    board = name_of_board(position.rules)
    return board if board in LEVELS and not position.reveal else None


@cache
def read_book(name: str) -> Book:
    book: Book = json.loads(get_data(__name__, book_file(name)) or b"")
    return book
