"""Clues read by comparing two rows."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from codebreaker.coach.facts import Fact, absent
from codebreaker.coach.knowledge import Clue, Knowledge
from codebreaker.rules import COLOUR_NAMES, Colour, Row
from codebreaker.words import listed, numbered, spelled


class Pair(NamedTuple):
    """Two rows in either order. Patterns look for what `second` gains over `first`."""

    first: Row
    second: Row
    indexes: tuple[int, int]

    @property
    def both(self) -> str:
        return numbered("row", sorted(self.indexes))

    @property
    def second_name(self) -> str:
        return numbered("row", self.indexes[1:])

    @property
    def changed(self) -> list[int]:
        return [hole for hole, c in enumerate(self.first.guess) if c != self.second.guess[hole]]

    @property
    def exact_gain(self) -> int:
        return self.second.answer.exact - self.first.answer.exact


Pattern: TypeAlias = Callable[[Pair, Knowledge], Iterator[Clue]]


def one_hole_apart(pair: Pair, _: Knowledge) -> Iterator[Clue]:
    if len(pair.changed) == 1:
        (hole,) = pair.changed
        differ = f"{pair.both} differ only in hole {hole + 1}"
        if pair.exact_gain == 1:
            because = f"{differ}, and {pair.second_name} has one more exact peg"
            yield Clue(because, [Fact(pair.second.guess[hole], "in", hole)])
        elif pair.exact_gain == 0:
            facts = [Fact(row.guess[hole], "not in", hole) for row in (pair.first, pair.second)]
            yield Clue(f"{differ} and have the same number of exact pegs", facts)


def one_swap_apart(pair: Pair, known: Knowledge) -> Iterator[Clue]:
    holes, first, second = pair.changed, pair.first.guess, pair.second.guess
    if len(holes) != 2 or sorted(first) != sorted(second):
        return
    swap = f"{pair.both} differ only by swapping {numbered('hole', holes)}"
    gain = f"{swap}, and {pair.second_name} has"
    if pair.exact_gain == 2:
        yield Clue(f"{gain} two more exact pegs", [Fact(second[h], "in", h) for h in holes])
    elif pair.exact_gain == 1:
        yield Clue(f"{gain} one more exact peg", [Fact(first[h], "not in", h) for h in holes])
    elif pair.exact_gain == 0 and not known.rules.repeats:
        yield Clue(
            f"{swap} and have the same number of exact pegs. No colour repeats",
            [Fact(guess[h], "not in", h) for h in holes for guess in (first, second)],
        )


def every_gain_is_needed(pair: Pair, known: Knowledge) -> Iterator[Clue]:
    """The second row gains as many exact pegs as it possibly can."""
    first, second = pair.first.guess, pair.second.guess
    gains = [hole for hole in pair.changed if second[hole] in known.options[hole]]
    if gains and pair.exact_gain == len(gains):
        facts = [Fact(second[hole], "in", hole) for hole in gains]
        facts += [Fact(first[hole], "not in", hole) for hole in pair.changed if hole not in gains]
        how = "they differ only in" if gains == pair.changed else "it can only have gained in"
        yield Clue(
            f"{pair.second_name} has {spelled(len(gains), 'more exact peg')} than "
            f"{numbered('row', pair.indexes[:1])}, and {how} {numbered('hole', gains)}",
            facts,
        )


def colours_traded(pair: Pair, _: Knowledge) -> Iterator[Clue]:
    """Every peg brought in scored, and none of those taken out had."""
    before, after = Counter(pair.first.guess), Counter(pair.second.guess)
    brought, dropped = after - before, before - after
    if brought and sum(pair.second.answer) - sum(pair.first.answer) == brought.total():
        facts = [Fact(colour, "at least", after[colour]) for colour in brought]
        facts += [Fact(colour, "at most", after[colour]) for colour in dropped]
        yield Clue(
            f"{pair.second_name} has the colours of {numbered('row', pair.indexes[:1])} with "
            f"{_pegs(brought)} in place of {_pegs(dropped)}, and "
            f"{spelled(brought.total(), 'more peg')} scored",
            facts,
        )


def every_hole_accounted_for(pair: Pair, known: Knowledge) -> Iterator[Clue]:
    first, second, pegs = pair.first.guess, pair.second.guess, known.rules.pegs
    if set(first).isdisjoint(second) and sum(pair.first.answer + pair.second.answer) == pegs:
        yield Clue(
            f"{pair.both} share no colour and score all {spelled(pegs, 'peg')} between them",
            [absent(colour) for colour in known.colours if colour not in first + second],
        )


def _pegs(counts: Counter[Colour]) -> str:
    return listed(spelled(n, COLOUR_NAMES[colour]) for colour, n in counts.items())


PATTERNS: tuple[Pattern, ...] = (
    one_hole_apart,
    one_swap_apart,
    every_hole_accounted_for,
    colours_traded,
    every_gain_is_needed,
)
"""Simplest first."""
