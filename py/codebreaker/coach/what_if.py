"""Suppose the opposite of a fact, follow it a step or two, and meet an answer that it breaks."""

from collections.abc import Callable, Sequence
from itertools import permutations
from typing import NamedTuple

from codebreaker.coach.readings import Clue, Reading
from codebreaker.core.facts import Clash, Measure, Step
from codebreaker.core.grid import IMPOSSIBLE, Grid, Known


class Proof(NamedTuple):
    fact: Known
    then: tuple[Reading, ...]
    clash: Clash


class WhatIf:
    def __init__(self, grid: Grid, clues: list[Clue], settle: Callable[[Known], Known]) -> None:
        self._grid, self._clues, self._settle = grid, clues, settle
        self._counts = grid.of_kind("at least")
        self._clashes: dict[Known, Clash | None] = {}
        self._leads: list[tuple[tuple[int, int], Measure, Known, Known, int]] = []
        for a, b in permutations(clues, 2):
            tallies: dict[Measure, tuple[Known, Known, int]] = {
                "exact": (a.exact_tests, b.exact_tests, a.exact - b.exact),
                "scored": (a.scoring_tests, b.scoring_tests, a.scored - b.scored),
            }
            self._leads += [
                ((a.index, b.index), measure, ahead & ~behind, behind & ~ahead, lead)
                for measure, (ahead, behind, lead) in tallies.items()
                if ahead & behind
            ]

    def proof(
        self, known: Known, fact: Known, readings: Sequence[Reading], depth: int
    ) -> Proof | None:
        """The shortest way, within `depth` readings, in which the opposite of `fact` fails."""
        supposed = self._settle(known | self._grid.opposite(fact))
        if clash := self.clash(supposed):
            return Proof(fact, (), clash)
        ways: dict[Known, tuple[Reading, ...]] = {supposed: ()}
        for _ in range(depth):
            so_far, ways = ways, {}
            for state, then in so_far.items():
                for reading in readings:
                    if news := reading.find(state)[1] & ~state:
                        if clash := self.clash(after := self._settle(state | news)):
                            return Proof(fact, (*then, reading), clash)
                        ways.setdefault(after, (*then, reading))
        return None

    def replay(self, known: Known, proof: Proof, unsaid: Known = 0) -> Clash | None:
        """Follow a proof again from `known`, without the facts `unsaid`. None if it now fails."""
        state = self._settle(known | self._grid.opposite(proof.fact))
        for reading in proof.then:
            if clash := self.clash(state):
                return clash
            state = self._settle(state | reading.find(state)[1] & ~unsaid)
        return self.clash(state)

    def step(self, known: Known, proof: Proof) -> Step:
        """The proof, with only the premises and the consequences that it needs."""
        grid, unsaid, then = self._grid, 0, []

        def still_holds(premises: Known, unsaid: Known) -> bool:
            clash = self.replay(premises, proof, unsaid)
            return clash is not None and clash[:2] == proof.clash[:2]

        premises = known & ~grid.blank
        for bit in grid.weakest_first(premises):
            if still_holds(premises ^ bit, unsaid):
                premises ^= bit
        state = self._settle(premises | grid.opposite(proof.fact))
        for reading in proof.then:
            used, found = reading.find(state)
            for bit in grid.weakest_first(found & ~state):
                if still_holds(premises, unsaid | bit):
                    unsaid |= bit
            if news := found & ~state & ~unsaid:
                then.append(Step(*reading[:2], grid.facts(used), grid.facts(news)))
                state = self._settle(state | news)
        clash = self.clash(state)
        rows = {*(clash or proof.clash).rows, *(row for step in then for row in step.rows)}
        facts = grid.facts(proof.fact)
        return Step("what_if", tuple(sorted(rows)), grid.facts(premises), facts, tuple(then), clash)

    def clash(self, known: Known) -> Clash | None:
        if known not in self._clashes:
            self._clashes[known] = Clash() if known == IMPOSSIBLE else self._first_clash(known)
        return self._clashes[known]

    def _first_clash(self, known: Known) -> Clash | None:
        """An answer that `known` makes impossible, looking for the easiest to explain first.

        First, a row would have too many or too few exact or scoring pegs. Then, too many or too few
        partial ones. Last, one row could not lead another by as much as it does.
        """
        pegs, failed = self._grid.pegs, known >> self._grid.to_failed
        possible, counted = self._grid.tests & ~failed, self._counts & known
        for clue in self._clues:
            row, exact, scoring = (clue.index,), clue.exact_tests, clue.scoring_tests
            if (least := (exact & known).bit_count()) > clue.exact:
                return Clash(row, "exact", least)
            if (most := pegs - (exact & failed).bit_count()) < clue.exact:
                return Clash(row, "exact", most)
            if (least := (scoring & known).bit_count()) > clue.scored:
                return Clash(row, "scored", least)
            if (most := pegs - (scoring & failed).bit_count()) < clue.scored:
                return Clash(row, "scored", most)
            if (most := pegs - (counted ^ counted & scoring).bit_count()) < clue.scored:
                return Clash(row, "room", most)
        for clue in self._clues:
            unable, right = clue.scoring_tests & failed, clue.exact_tests & known
            least, most = 0, pegs - unable.bit_count() - right.bit_count()
            if (sure := clue.scoring_tests & known).bit_count() > clue.partial:
                for _, _, exact, scoring in clue.colours:
                    least += max(0, (scoring & sure).bit_count() - (exact & possible).bit_count())
            if not least <= clue.partial <= most:
                return Clash((clue.index,), "partial", least if least > clue.partial else most)
        for rows, measure, gains, losses, lead in self._leads:
            if (most := (gains & possible).bit_count() - (losses & known).bit_count()) < lead:
                return Clash(rows, measure, most)
        return None
