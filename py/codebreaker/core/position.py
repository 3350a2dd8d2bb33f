"""What a breaker can see. The solver and the coach are given this, and never the secret."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from codebreaker.core.codeset import CodeSet, fitting
from codebreaker.core.rules import Answer, Code, Reveal, Row, Rules, score


@dataclass(frozen=True)
class Position:
    rules: Rules
    rows: tuple[Row, ...] = ()
    reveal: Reveal | None = None

    @cached_property
    def left(self) -> CodeSet:
        return fitting(self.rules, self.rows, self.reveal)

    @property
    def count(self) -> int:
        """How many codes are left."""
        return len(self.left)

    @property
    def rows_left(self) -> int:
        return self.rules.rows - len(self.rows)

    def codes(self) -> Iterator[Code]:
        """The codes left, ascending."""
        return iter(self.left)

    def allows(self, code: Code) -> bool:
        """Whether `code` can still be the secret."""
        return code in self.left

    def groups(self, guess: Code) -> dict[Answer, int]:
        return _groups(self, guess)

    def is_told_apart_by(self, guess: Code) -> bool:
        """Whether no two codes left give `guess` the same answer."""
        return max(self.groups(guess).values()) == 1

    def most_evasive_answer(self, guess: Code) -> Answer:
        """The one that keeps most codes. The win is listed last, so it is the last resort."""
        groups = self.groups(guess)
        return max(groups, key=groups.__getitem__)

    def after(self, row: Row) -> "Position":
        return Position(self.rules, (*self.rows, row), self.reveal)

    def rows_against(self, code: Code) -> list[int]:
        """The rows, from zero, that would have been answered otherwise were `code` the secret."""
        return [i for i, row in enumerate(self.rows) if score(row.guess, code) != row.answer]


@lru_cache(maxsize=16)
def _groups(position: Position, guess: Code) -> dict[Answer, int]:
    return position.left.groups(guess)
