"""Facts about the secret that a person would state, and steps of reasoning that reach them."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from codebreaker.core.codeset import CodeSet, space_for
from codebreaker.core.rules import Colour, Rules

Kind: TypeAlias = Literal["in", "not in", "at least", "at most", "exactly"]
Technique: TypeAlias = Literal[
    "nothing_scored", "no_exact", "must_score", "score_used_up", "exact_found", "exact_cornered",
    "no_partials", "only_place", "compare_holes", "compare_colours", "add_up", "what_if",
]  # fmt: skip
Measure: TypeAlias = Literal["exact", "scored", "partial", "room"]
"""Room is how many holes the colours that a row lacks leave for it to score in."""


class Fact(NamedTuple):
    """A colour is in, or not in, hole `n` (from zero); or it appears so many times."""

    colour: Colour
    kind: Kind
    n: int

    @property
    def is_about_a_hole(self) -> bool:
        return self.kind in ("in", "not in")


class Clash(NamedTuple):
    """How a supposition goes wrong.

    With one row, its `measure` would be at least, or at most, `bound`. With two, the first would
    lead the second by at most `bound`. With none, the notes could not hold it. With no measure,
    no filling of the holes would fit the rows.
    """

    rows: tuple[int, ...] = ()
    measure: Measure | None = None
    bound: int = 0


class Step(NamedTuple):
    """`facts` follow from `rows` (from zero) and `premises`, and from nothing else."""

    technique: Technique
    rows: tuple[int, ...]
    premises: tuple[Fact, ...]
    facts: tuple[Fact, ...]
    then: "tuple[Step, ...]" = ()
    """In a "what if", where the opposite of its one fact leads."""
    clash: Clash | None = None


def absent(colour: Colour) -> Fact:
    return Fact(colour, "at most", 0)


def opposite(fact: Fact) -> Fact:
    """Of any fact but an "exactly", which has no one opposite."""
    colour, kind, n = fact
    if fact.is_about_a_hole:
        return Fact(colour, "not in" if kind == "in" else "in", n)
    return Fact(colour, "at most", n - 1) if kind == "at least" else Fact(colour, "at least", n + 1)


@lru_cache(maxsize=512)
def holding(rules: Rules, fact: Fact) -> CodeSet:
    """The codes of which `fact` is true."""
    space, (colour, kind, n) = space_for(rules), fact
    if kind == "in":
        return CodeSet(rules, space.at(n, colour))
    if kind == "at least":
        return CodeSet(rules, space.at_least(colour, n))
    if kind == "exactly":
        return holding(rules, Fact(colour, "at least", n)) & holding(
            rules, Fact(colour, "at most", n)
        )
    return CodeSet(rules, space.everything) - holding(rules, opposite(fact))


def forces(codes: CodeSet, fact: Fact) -> bool:
    """Whether `fact` is true of every one of `codes`."""
    return codes.is_within(holding(codes.rules, fact))
