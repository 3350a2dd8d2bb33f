"""Rows entered for study. All of it lives in a route: `analyse/normal/1122-1-0/1344-0-1`."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from codebreaker.board.links import analysis_route
from codebreaker.core.position import Position
from codebreaker.core.route import Route
from codebreaker.core.rules import (
    LIMITS,
    Answer,
    Code,
    Refusal,
    Reveal,
    Row,
    Rules,
    as_typed,
    board_named,
    palette,
    valid_answer,
    valid_guess,
)

MOST_ROWS = max(LIMITS["rows"])
_ROW = re.compile(r"([0-9A]+)(?:-([0-9]{1,2})-([0-9]{1,2}))?")
_REVEAL = re.compile(r"HOLE([1-9])-([0-9A])")


@dataclass(frozen=True)
class Analysis:
    rules: Rules
    """Its number of rows is ignored: a board on a table may have any."""
    rows: tuple[Row, ...] = ()
    asking: Code | None = None
    """A last guess that still needs its answer."""
    reveal: Reveal | None = None

    @classmethod
    def at(cls, route: Route) -> "Analysis":
        analysis = cls(board_named(route.subject))
        for part in map(str.upper, route.rest):
            rules = analysis.rules
            if (row := _ROW.fullmatch(part)) and not analysis.asking:
                analysis = analysis.with_guess(_code(rules, row[1]), None)
                if row[2]:
                    answer = valid_answer(rules, (int(row[2]), int(row[3])))
                    analysis = analysis.with_answer(len(analysis.rows), answer)
            elif (
                (peg := _REVEAL.fullmatch(part))
                and int(peg[1]) <= rules.pegs
                and as_typed(peg[2]) in palette(rules)
            ):
                analysis = replace(analysis, reveal=Reveal(int(peg[1]) - 1, as_typed(peg[2])))
            else:
                raise Refusal(
                    "That link has a row that cannot be read. A row is written like 1122-1-0."
                )
        return analysis

    @property
    def route(self) -> Route:
        route = analysis_route(self.position)
        return route._replace(rest=(*route.rest, self.asking)) if self.asking else route

    @cached_property
    def position(self) -> Position:
        return Position(replace(self.rules, rows=MOST_ROWS), self.rows, self.reveal)

    def with_guess(self, guess: Code, index: int | None) -> "Analysis":
        """Add a guess, or change the one in a row."""
        valid_guess(self.rules, guess)
        if index is not None and 0 <= index < len(self.rows):
            return self._with_row(index, self.rows[index]._replace(guess=guess))
        if len(self.rows) == MOST_ROWS:
            raise Refusal("There is no room for more rows. Remove one first.")
        return replace(self, asking=guess)

    def with_answer(self, index: int, answer: Answer) -> "Analysis":
        if self.asking and index == len(self.rows):
            return replace(self, rows=(*self.rows, Row(self.asking, answer)), asking=None)
        return self._with_row(index, self._row(index)._replace(answer=answer))

    def without_row(self, index: int) -> "Analysis":
        if self.asking and index == len(self.rows):
            return replace(self, asking=None)
        self._row(index)
        return self._with_row(index)

    def _row(self, index: int) -> Row:
        if not 0 <= index < len(self.rows):
            raise Refusal("There is no such row.")
        return self.rows[index]

    def _with_row(self, index: int, *row: Row) -> "Analysis":
        return replace(self, rows=(*self.rows[:index], *row, *self.rows[index + 1 :]))


def _code(rules: Rules, written: str) -> Code:
    """On a board without the tenth colour, a refusal must quote the 0 that was written."""
    return as_typed(written) if "A" in palette(rules) else written
