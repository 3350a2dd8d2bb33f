"""What a breaker can see. The solver and the coach are given this, and never the secret."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from codebreaker.codeset import codes_in, fitting, groups_of, index_of
from codebreaker.masks import Mask
from codebreaker.rules import COLOUR_NAMES, Answer, Code, Refusal, Reveal, Row, Rules, score
from codebreaker.words import answer_words


@dataclass(frozen=True)
class Position:
    rules: Rules
    rows: tuple[Row, ...] = ()
    reveal: Reveal | None = None

    @cached_property
    def left(self) -> Mask:
        return fitting(self.rules, self.rows, self.reveal)

    @property
    def count(self) -> int:
        """How many codes are left."""
        return self.left.bit_count()

    @property
    def rows_left(self) -> int:
        return self.rules.rows - len(self.rows)

    def codes(self) -> Iterator[Code]:
        """The codes left, ascending."""
        return codes_in(self.rules, self.left)

    def allows(self, code: Code) -> bool:
        """Whether `code` can still be the secret."""
        return bool(self.left >> index_of(self.rules, code) & 1)

    def groups(self, guess: Code) -> dict[Answer, int]:
        return groups_of(self.rules, self.left, guess)

    def after(self, row: Row) -> "Position":
        return Position(self.rules, (*self.rows, row), self.reveal)

    def objection(self, code: Code) -> Refusal | None:
        """Why `code` cannot be the secret, if it cannot."""
        for index in self.rows_against(code):
            guess, answer = self.rows[index]
            return Refusal(
                f"That cannot be the secret: row {index + 1} would have scored "
                f"{answer_words(score(guess, code))}, not {answer_words(answer)}.",
                [index],
            )
        if self.reveal and code[self.reveal.hole] != self.reveal.colour:
            hole, colour = self.reveal
            return Refusal(f"That cannot be the secret: hole {hole + 1} is {COLOUR_NAMES[colour]}.")
        if not self.allows(code):
            return Refusal("That cannot be the secret: here the secret never repeats a colour.")
        return None

    def rows_against(self, code: Code) -> list[int]:
        """The rows, from zero, that would have been answered otherwise were `code` the secret."""
        return [i for i, row in enumerate(self.rows) if score(row.guess, code) != row.answer]
