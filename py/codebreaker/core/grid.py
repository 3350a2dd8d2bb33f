"""The grid of holes and colours: what is known, and what follows from it at a glance.

A *test* is a yes-or-no question: is this colour in this hole, or are there at least n of it? What
is known is one integer, with a bit for each test known to pass and a bit for each known to fail.
That lets the coach try thousands of suppositions for one hint. `Known` has a worked example.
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
"""A set of facts, a bit each. Every colour has four runs of bits, each as long as a code.

On a board of two holes, Red has bits 0 to 7, Blue has 8 to 15, and so on. Red's are:

    tests that pass             the same tests failing
    0  Red in hole 1            4  no Red in hole 1
    1  Red in hole 2            5  no Red in hole 2
    2  at least one Red         6  at most no Reds
    3  at least two Reds        7  at most one Red

So `0b0010_0101` says: Red in hole 1, at least one Red, and no Red in hole 2.

    a | b                       all that either says
    a & ~b                      what `a` says and `b` does not: the news. If 0, `b` holds all of `a`
    a ^ b                       `a` without `b`, where `b` is known to be part of `a`
    tests & known               those of the tests that are known to pass
    tests & known >> to_failed  those of the tests that are known to fail
    tests << to_failed          the facts that say that those tests fail
"""

IMPOSSIBLE: Known = -1
_RUNS: tuple[Kind, ...] = ("in", "at least", "not in", "at most")
_IN, _AT_LEAST, _NOT_IN, _AT_MOST = range(len(_RUNS))


class Grid:
    """Turns one board's facts into bits and back, and finds what follows from them."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.pegs, self.colours = rules, rules.pegs, palette(rules)
        pegs = rules.pegs
        self.to_failed = 2 * pegs
        """Shift a test's bit this far for the bit that says it failed."""
        # The fact that each bit stands for. Holes count from 0, but "at least" starts at 1.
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
        # For each hole, the test of every colour there.
        self._holes = [self.bits(Fact(c, "in", h) for c in self.colours) for h in range(pegs)]
        self.hole_tests = {c: (1 << pegs) - 1 << shift for c, shift in self._shifts.items()}
        """For each colour, its whole run of "in" tests."""
        self.count_tests = {colour: tests << pegs for colour, tests in self.hole_tests.items()}
        """For each colour, its whole run of "at least" tests."""
        self.tests = self.of_kind("in") | self.of_kind("at least")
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
        """Each fact's bit, starting with those that a player would miss least."""

        def strength(bit: Known) -> tuple[int, int]:
            _, kind, n = self._facts[bit.bit_length() - 1]
            if kind == "at most":
                return (0, -n) if n else (3, 0)
            return {"not in": 1, "at least": 2, "in": 4}[kind], n

        return sorted(single_bits(known), key=strength)

    def each(self, known: Known) -> Iterator[Fact]:
        return (self._facts[bit.bit_length() - 1] for bit in single_bits(known))

    def facts(self, known: Known) -> tuple[Fact, ...]:
        """The facts as a person would say them: only the tightest bounds, or else "exactly"."""
        facts = [fact for fact in self.each(known) if fact.is_about_a_hole]
        for colour in self.colours:
            least, most = self.count(known, colour)
            if least and least == most:
                facts.append(Fact(colour, "exactly", least))
            else:
                if least > 0:
                    facts.append(Fact(colour, "at least", least))
                if most < self.pegs:
                    facts.append(Fact(colour, "at most", most))
        return tuple(facts)

    def opposite(self, bit: Known) -> Known:
        """The bit that says the same test went the other way."""
        return bit << self.to_failed if bit & self.tests else bit >> self.to_failed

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
            # Each colour by itself: its count must agree with its holes.
            sure_pegs, possible_pegs, counts = 0, 0, []
            for shift in self._shifts.values():
                marks, least, most = _settle_colour(known >> shift & one_colour, pegs)
                if least > most:
                    return IMPOSSIBLE
                known |= marks << shift
                sure_pegs, possible_pegs = sure_pegs + least, possible_pegs + most
                counts.append((shift, least, most))
            # That needs doing again only if the rest finds something.
            before = known

            # The counts must add up to the number of holes.
            if sure_pegs > pegs or possible_pegs < pegs:
                return IMPOSSIBLE
            for shift, least, most in counts:
                room_left_by_others = least + pegs - sure_pegs
                if room_left_by_others < most:
                    known |= 1 << shift + _AT_MOST * pegs + room_left_by_others
                elif possible_pegs == pegs and least < most:
                    known |= 1 << shift + _AT_LEAST * pegs + most - 1

            # Each hole holds exactly one colour.
            for hole in self._holes:
                certain = known & hole
                candidates = certain or hole & ~(known >> to_failed)
                if candidates.bit_count() == 1:
                    known |= candidates | (hole ^ candidates) << to_failed
                elif certain or not candidates:
                    return IMPOSSIBLE
        return known


@lru_cache(maxsize=BOARDS_KEPT)
def grid_for(rules: Rules) -> Grid:
    return Grid(rules)


def single_bits(known: Known) -> Iterator[Known]:
    """Each fact by itself: `0b101` gives `0b001` and `0b100`."""
    while known:
        yield (lowest := known & -known)
        known ^= lowest


@lru_cache(maxsize=4096)
def _bounds(marks: int, pegs: int) -> tuple[int, int]:
    """From one colour's bits: its highest "at least", and its lowest "at most"."""
    at_least = marks >> _AT_LEAST * pegs & (1 << pegs) - 1
    # No colour can have more pegs than there are holes, so that bit is always there.
    at_most = marks >> _AT_MOST * pegs | 1 << pegs
    return at_least.bit_length(), next(single_bits(at_most)).bit_length() - 1


@lru_cache(maxsize=8192)
def _settle_colour(marks: int, pegs: int) -> tuple[int, int, int]:
    """One colour's bits filled in, with its fewest and most pegs."""
    run = (1 << pegs) - 1
    certain, ruled_out = marks & run, marks >> _NOT_IN * pegs & run
    least, most = _bounds(marks, pegs)
    least, most = max(least, certain.bit_count()), min(most, pegs - ruled_out.bit_count())
    if certain & ruled_out:
        return marks, 1, 0
    if most == certain.bit_count():
        ruled_out = run ^ certain
    # "At least 2" brings "at least 1" with it, and "at most 2" brings every looser limit.
    at_least, at_most = (1 << least) - 1, run >> most << most
    holes = certain << _IN * pegs | ruled_out << _NOT_IN * pegs
    return holes | at_least << _AT_LEAST * pegs | at_most << _AT_MOST * pegs, least, most
