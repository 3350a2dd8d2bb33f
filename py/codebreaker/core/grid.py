"""The grid of holes and colours: what is known, and what follows from it at a glance.

A *test* is a yes-or-no question: is this colour in this hole, or are there at least n of it?
What is known is one integer, with a bit for each test passed and a bit for each test failed, so
that the coach can try thousands of suppositions for one hint.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from codebreaker.core.codeset import CodeSet
from codebreaker.core.facts import Fact, Kind, forces
from codebreaker.core.masks import BOARDS_KEPT
from codebreaker.core.position import Position
from codebreaker.core.rules import Code, Colour, Rules, palette

Known: TypeAlias = int
"""For each colour, four runs of a bit a peg, in the order of `_RUNS`."""

IMPOSSIBLE: Known = -1
_RUNS: tuple[Kind, ...] = ("in", "at least", "not in", "at most")


class Grid:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.pegs, self.colours = rules, rules.pegs, palette(rules)
        pegs = rules.pegs
        self.to_failed = 2 * pegs
        """Shift a test's bit this far for the bit that says it failed."""
        self._facts = [
            Fact(colour, kind, i + (kind == "at least"))
            for colour in self.colours
            for kind in _RUNS
            for i in range(pegs)
        ]
        self._bits: dict[tuple[Colour, Kind, int], Known] = {
            fact: 1 << i for i, fact in enumerate(self._facts)
        }
        self._shifts = {colour: 4 * pegs * i for i, colour in enumerate(self.colours)}
        self._holes = [self.bits(Fact(c, "in", h) for c in self.colours) for h in range(pegs)]
        self.count_tests = {c: (1 << pegs) - 1 << shift + pegs for c, shift in self._shifts.items()}
        self._tests = self.of_kind("in") | self.of_kind("at least")
        self.loose_caps = self.bits(f for f in self._facts if f.kind == "at most" and f.n)
        """Facts such as "at most two Blues", which are seldom worth a player's time."""
        self._by_rule = (
            0 if rules.repeats else self.bits(Fact(c, "at most", 1) for c in self.colours)
        )
        self.blank = self.settle(0)
        """What the rules alone say."""

    def bit(self, colour: Colour, kind: Kind, n: int) -> Known:
        """Zero for a fact that says nothing, such as "at least 0"."""
        if kind == "exactly":
            return self.bit(colour, "at least", n) | self.bit(colour, "at most", n)
        return self._bits.get((colour, kind, n), 0)

    def bits(self, facts: Iterable[Fact]) -> Known:
        known = 0
        for fact in facts:
            known |= self.bit(*fact)
        return known

    def of_kind(self, kind: Kind) -> Known:
        return self.bits(fact for fact in self._facts if fact.kind == kind)

    def weakest_first(self, known: Known) -> list[Known]:
        def strength(bit: Known) -> tuple[int, int]:
            _, kind, n = self._facts[bit.bit_length() - 1]
            if kind == "at most":
                return (0, -n) if n else (3, 0)
            return {"not in": 1, "at least": 2, "in": 4}[kind], n

        return sorted(single_bits(known), key=strength)

    def each(self, known: Known) -> Iterator[Fact]:
        return (self._facts[bit.bit_length() - 1] for bit in single_bits(known))

    def facts(self, known: Known) -> tuple[Fact, ...]:
        """With only the tightest bounds on each count, and "exactly" where those meet."""
        facts = [fact for fact in self.each(known) if fact.is_about_a_hole]
        for colour in self.colours:
            least, most = self.count(known, colour)
            if least and least == most:
                facts.append(Fact(colour, "exactly", least))
            else:
                facts += [Fact(colour, "at least", least)] * (least > 0)
                facts += [Fact(colour, "at most", most)] * (most < self.pegs)
        return tuple(facts)

    def opposite(self, bit: Known) -> Known:
        return bit << self.to_failed if bit & self._tests else bit >> self.to_failed

    def count(self, known: Known, colour: Colour) -> tuple[int, int]:
        """The fewest and the most pegs of `colour` that `known` states."""
        return _bounds(known >> self._shifts[colour] & (1 << 4 * self.pegs) - 1, self.pegs)

    def code(self, known: Known) -> Code | None:
        """The secret, if every hole is certain."""
        certain = [known & hole for hole in self._holes]
        return "".join(next(self.each(bit)).colour for bit in certain) if all(certain) else None

    def given(self, position: Position) -> Known:
        """What is known without reading any row."""
        reveal = position.reveal
        return self.settle(self.bit(reveal.colour, "in", reveal.hole) if reveal else 0)

    def truth(self, codes: CodeSet) -> Known:
        """All that is true of every one of `codes`."""
        return self.bits(f for f in self._facts if forces(codes, f))

    def settle(self, known: Known) -> Known:
        """`known` with all that follows at a glance, or `IMPOSSIBLE`.

        A hole holds one colour, a colour's count agrees with its holes, and the counts add up to
        the number of holes.
        """
        pegs, to_failed, before = self.pegs, self.to_failed, IMPOSSIBLE
        one_colour = (1 << 4 * pegs) - 1
        known |= self._by_rule
        while known != before:
            before, found, room, counts = known, 0, 0, []
            for shift in self._shifts.values():
                marks, least, most = _settle_colour(known >> shift & one_colour, pegs)
                if least > most:
                    return IMPOSSIBLE
                known |= marks << shift
                found, room = found + least, room + most
                counts.append((shift, least, most))
            if found > pegs or room < pegs:
                return IMPOSSIBLE
            for shift, least, most in counts:
                if least + pegs - found < most:
                    known |= 1 << shift + 3 * pegs + least + pegs - found
                elif room == pegs and least < most:
                    known |= 1 << shift + pegs + most - 1
            for hole in self._holes:
                only = known & hole or hole & ~(known >> to_failed)
                if not only:
                    return IMPOSSIBLE
                if not only & only - 1:
                    known |= only | (hole ^ only) << to_failed
                elif known & hole:
                    return IMPOSSIBLE
        return known


@lru_cache(maxsize=BOARDS_KEPT)
def grid_for(rules: Rules) -> Grid:
    return Grid(rules)


def single_bits(known: Known) -> Iterator[Known]:
    while known:
        yield (lowest := known & -known)
        known ^= lowest


@lru_cache(maxsize=4096)
def _bounds(marks: int, pegs: int) -> tuple[int, int]:
    at_least, at_most = marks >> pegs & (1 << pegs) - 1, marks >> 3 * pegs | 1 << pegs
    return at_least.bit_length(), (at_most & -at_most).bit_length() - 1


@lru_cache(maxsize=8192)
def _settle_colour(marks: int, pegs: int) -> tuple[int, int, int]:
    """One colour's bits filled in, with its fewest and most pegs."""
    run = (1 << pegs) - 1
    certain, ruled_out = marks & run, marks >> 2 * pegs & run
    least, most = _bounds(marks, pegs)
    least, most = max(least, certain.bit_count()), min(most, pegs - ruled_out.bit_count())
    if certain & ruled_out:
        return marks, 1, 0
    if most == certain.bit_count():
        ruled_out = run ^ certain
    at_least, at_most = (1 << least) - 1, run >> most << most
    return certain | at_least << pegs | ruled_out << 2 * pegs | at_most << 3 * pegs, least, most
