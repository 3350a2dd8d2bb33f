"""A game in which the computer guesses and the player keeps the secret."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypeAlias

from codebreaker.core.game import Game
from codebreaker.core.position import Position
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Answer, Code, Refusal, Row, Rules, score

SMALL_BOARDS = {f"{p}x{c}": Rules(p, c, rows=6) for p, c in ((2, 2), (2, 3), (3, 3))}
"""Few enough codes for a class to trace by hand."""
BOARDS = {**LEVELS, **SMALL_BOARDS}

Keeping: TypeAlias = Literal["undecided", "head", "board"]
"""Where the player keeps the secret."""


@dataclass(frozen=True)
class ComputerGame:
    id: str
    level: str
    """Or a small board."""
    strategy: str
    keeping: Keeping = "undecided"
    secret: Code | None = None
    """Set on the board, or owned up to after the answers contradicted each other."""
    rows: tuple[Row, ...] = ()
    asking: Code | None = None
    """The guess that waits for its answer."""
    turn: int = 0
    """Counts every change, since fixing an answer adds no row."""

    @cached_property
    def position(self) -> Position:
        return Position(BOARDS[self.level], self.rows)

    @property
    def route(self) -> Route:
        return Route("computer", self.level)

    @property
    def is_contradictory(self) -> bool:
        return not self.position.count

    @property
    def is_solved(self) -> bool:
        return not self.is_contradictory and any(map(self._wins, self.rows))

    @property
    def is_over(self) -> bool:
        return self.is_solved or not (self.position.rows_left or self.is_contradictory)

    @property
    def is_in_progress(self) -> bool:
        return bool(self.rows) and not self.is_over

    def as_game(self, day: str) -> Game:
        """A solved game, as it is kept and reviewed."""
        rules, secret = self.position.rules, self.rows[-1].guess
        return Game(self.id, self.route, day, rules, secret, moves=self.rows)

    def answer(self, index: int, answer: Answer) -> "ComputerGame":
        """Answer the waiting guess, or fix an earlier answer."""
        guesses = self._guesses
        if self.keeping != "head" or not 0 <= index < len(guesses):
            raise Refusal("That row is not waiting for an answer.")
        rows = [*self.rows[:index], Row(guesses[index], answer), *self.rows[index + 1 :]]
        return replace(self._with_rows(rows), secret=None)

    def score_against_secret(self) -> "ComputerGame":
        """Answer every guess by the secret on the board, fixing any answer that was wrong."""
        if not (secret := self.secret):
            raise Refusal("Set your code on the board first.")
        guesses = self._guesses
        return replace(
            self._with_rows([Row(g, score(g, secret)) for g in guesses]), keeping="board"
        )

    def fixed(self) -> "ComputerGame":
        """With every slip put right, and the secret back in the player's head."""
        return replace(self.score_against_secret(), keeping="head", secret=None)

    @property
    def _guesses(self) -> list[Code]:
        return [row.guess for row in self.rows] + ([self.asking] if self.asking else [])

    def _with_rows(self, rows: list[Row]) -> "ComputerGame":
        last = next((i for i, row in enumerate(rows) if self._wins(row)), len(rows))
        return replace(self, rows=tuple(rows[: last + 1]), asking=None)

    @staticmethod
    def _wins(row: Row) -> bool:
        return row.answer.exact == len(row.guess)
