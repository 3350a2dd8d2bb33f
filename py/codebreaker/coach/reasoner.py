"""The steps that a person could take next, from what they know of a position."""

from collections.abc import Callable, Collection
from enum import IntEnum
from functools import cache, cached_property, partial
from itertools import combinations
from typing import NamedTuple

from codebreaker.coach.many_rows import many_row_readings
from codebreaker.coach.one_row import one_row_readings
from codebreaker.coach.readings import Clue, Reading
from codebreaker.coach.what_if import Proof, WhatIf
from codebreaker.core.codeset import CodeSet, fitting
from codebreaker.core.facts import Clash, Fact, Step, forces, holding
from codebreaker.core.grid import Known, grid_for, single_bits
from codebreaker.core.position import Position
from codebreaker.core.work import Work


class Tier(IntEnum):
    """How hard a step is for a person."""

    ONE_ROW = 1
    MANY_ROWS = 2
    WHAT_IF = 3
    LONG_WHAT_IF = 4
    TRIAL = 5
    """Only trying every filling of the holes shows it. No generated puzzle needs this."""


class Idea(NamedTuple):
    """A step that can be tried again from other notes, so that a solution can be shortened."""

    tier: Tier
    gives: Callable[[Known], Known]
    """The facts that it finds, from what is known."""
    step: Callable[[Known, Known], Step]
    """Writes it out with its reasons, from what is known and the facts to state."""


class Reasoner:
    def __init__(self, position: Position, granted: Known = 0, only: Collection[str] = ()) -> None:
        """`granted` is true of the secret although no row shows it, as in a lesson.

        `only` names the one-row techniques to use, where a player has not been taught them all.
        """
        self._granted = granted
        self.position, self.grid = position, grid_for(position.rules)
        self.settle = cache(self.grid.settle)
        self.exhaust = cache(self._exhaust)
        self._clues = [Clue(self.grid, index, row) for index, row in enumerate(position.rows)]
        self._one_row = [
            each
            for each in one_row_readings(self.grid, self._clues)
            if not only or each.technique in only
        ]

    @cached_property
    def truth(self) -> Known:
        return self.grid.truth(self.position.left & self.codes(self._granted))

    def ideas(self, known: Known, tier: Tier) -> Work[dict[Known, Idea]]:
        """The steps of one tier that find something new, by what is known after each."""
        ideas: dict[Known, Idea] = {}
        if tier <= Tier.MANY_ROWS:
            for reading in self._one_row if tier == Tier.ONE_ROW else self._many_rows:
                if news := reading.find(known)[1] & ~known:
                    idea = Idea(tier, partial(_found_by, reading), partial(self.read, reading))
                    ideas.setdefault(self.settle(known | news), idea)
        elif tier == Tier.TRIAL:
            ideas = yield from self._trials(known)
        else:
            is_long = tier == Tier.LONG_WHAT_IF
            readings = self._one_row + self._many_rows if is_long else self._one_row
            for fact in single_bits(self.truth & ~known):
                if proof := self._what_if.proof(known, fact, readings, depth=1 + is_long):
                    idea = Idea(tier, partial(self._proved, proof), partial(self._suppose, proof))
                    ideas.setdefault(self.settle(known | fact), idea)
                yield
        return ideas

    def readings(self, techniques: Collection[str]) -> list[Reading]:
        return [each for each in self._one_row + self._many_rows if each.technique in techniques]

    def exhaust_with(self, known: Known, readings: list[Reading]) -> Known:
        """Apply the readings again and again, until nothing new follows."""
        after = known
        for reading in readings:
            after |= reading.find(known)[1]
        return known if after == known else self.exhaust_with(self.settle(after), readings)

    def codes(self, known: Known) -> CodeSet:
        """The secrets that `known` allows, whatever the rows say."""
        rules = self.position.rules
        codes = fitting(rules)
        for fact in self.grid.facts(known):
            codes &= holding(rules, fact)
        return codes

    @cached_property
    def _many_rows(self) -> list[Reading]:
        return list(many_row_readings(self.grid, self._clues))

    @cached_property
    def _what_if(self) -> WhatIf:
        return WhatIf(self.grid, self._clues, self.settle)

    def _exhaust(self, known: Known, tier: Tier) -> Known:
        """Apply every technique up to `tier` again and again, until nothing new follows."""
        if tier > Tier.ONE_ROW:
            # The quick readings go first, so that the many slow ones are tried less often.
            known = self.exhaust(known, Tier.ONE_ROW)
        after = known
        for reading in self._one_row if tier == Tier.ONE_ROW else self._many_rows:
            after |= reading.find(known)[1]
        return known if after == known else self.exhaust(self.settle(after), tier)

    def read(self, reading: Reading, known: Known, facts: Known) -> Step:
        """Write out a reading's step. A premise is dropped if the facts follow without it."""
        grid = self.grid
        for colour, kind, _ in grid.facts(reading.find(known)[0]):
            fewer = known & ~grid.bits(Fact(colour, kind, n) for n in range(grid.pegs + 1))
            if not facts & ~reading.find(fewer)[1]:
                known = fewer
        return Step(*reading[:2], grid.facts(reading.find(known)[0]), grid.facts(facts))

    def _proved(self, proof: Proof, known: Known) -> Known:
        return proof.fact if self._what_if.replay(known, proof) else 0

    def _suppose(self, proof: Proof, known: Known, _: Known) -> Step:
        # Shortening a solution may have changed the notes, and so where the supposition fails.
        return self._what_if.step(
            known, self._what_if.proof(known, proof.fact, proof.then, 2) or proof
        )

    def _trials(self, known: Known) -> Work[dict[Known, Idea]]:
        """The last resort: facts found by trying every code on as few rows as will do."""
        ideas: dict[Known, Idea] = {}
        facts = list(single_bits(self.truth & ~known))
        allowed = self.codes(known)
        for size in range(1, len(self._clues) + 1):
            for rows in combinations(range(len(self._clues)), size):
                codes = self._fitting(allowed, rows)
                for fact in (fact for fact in facts if forces(codes, *self.grid.each(fact))):
                    idea = Idea(
                        Tier.TRIAL, partial(self._forced, fact, rows), partial(self._try, rows)
                    )
                    ideas.setdefault(self.settle(known | fact), idea)
                yield
            if ideas:
                break
        return ideas

    def _fitting(self, codes: CodeSet, rows: tuple[int, ...]) -> CodeSet:
        return codes.narrowed(self.position.rows[index] for index in rows)

    def _forced(self, fact: Known, rows: tuple[int, ...], known: Known) -> Known:
        codes = self._fitting(self.codes(known), rows)
        return fact if forces(codes, *self.grid.each(fact)) else 0

    def _try(self, rows: tuple[int, ...], known: Known, fact: Known) -> Step:
        premises = self.grid.facts(known & ~self.grid.blank)
        return Step("what_if", rows, premises, self.grid.facts(fact), clash=Clash(rows))


def _found_by(reading: Reading, known: Known) -> Known:
    return reading.find(known)[1]
