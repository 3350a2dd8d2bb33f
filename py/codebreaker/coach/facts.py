"""Facts about the secret that a person would state, and how to say them."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from typing import Literal, NamedTuple, TypeAlias

from codebreaker.codeset import masks_for
from codebreaker.masks import Mask
from codebreaker.rules import COLOUR_NAMES, Colour, Rules, palette
from codebreaker.words import listed, spelled

Kind: TypeAlias = Literal["in", "not in", "at least", "at most", "exactly"]


class Fact(NamedTuple):
    """A colour is in, or not in, hole `n` (from zero); or it appears so many times."""

    colour: Colour
    kind: Kind
    n: int

    @property
    def is_about_a_hole(self) -> bool:
        return self.kind in ("in", "not in")


class Difficulty(IntEnum):
    PATTERN = 1
    """A familiar pattern in one or two rows, or elimination. Always has a because-clause."""
    ONE_ROW = 2
    """One row shows it, but only by trying out what would happen otherwise."""
    MANY_ROWS = 3
    """Several rows have to be held in mind at once."""


class Deduction(NamedTuple):
    facts: tuple[Fact, ...]
    rows: tuple[int, ...]
    """The fewest rows, from zero, that force the facts."""
    sentence: str
    difficulty: Difficulty
    explained: bool
    """Whether the sentence has a because-clause, or only names the rows."""


def absent(colour: Colour) -> Fact:
    return Fact(colour, "at most", 0)


def holding(rules: Rules, fact: Fact) -> Mask:
    """The codes of which `fact` is true."""
    masks = masks_for(rules)
    at_least = masks.at_least[fact.colour]
    match fact.kind:
        case "in":
            return masks.at[fact.n][fact.colour]
        case "not in":
            return masks.everything ^ masks.at[fact.n][fact.colour]
        case "at least":
            return at_least[fact.n]
        case "at most":
            return masks.everything ^ at_least[fact.n + 1]
        case "exactly":
            return at_least[fact.n] ^ at_least[fact.n + 1]


def forces(rules: Rules, codes: Mask, fact: Fact) -> bool:
    """Whether `fact` is true of every one of `codes`."""
    return codes & holding(rules, fact) == codes


def every_fact(rules: Rules) -> Iterator[Fact]:
    """All the facts there are to find, the most telling first. "Exactly" is two of them."""
    colours, holes = palette(rules), range(rules.pegs)
    yield from (Fact(colour, "in", hole) for hole in holes for colour in colours)
    yield from map(absent, colours)
    yield from (Fact(colour, "at least", n + 1) for n in reversed(holes) for colour in colours)
    yield from (Fact(colour, "not in", hole) for hole in holes for colour in colours)
    yield from (Fact(colour, "at most", n) for n in holes[1:] for colour in colours)


def say(rules: Rules, facts: Sequence[Fact]) -> str:
    """The facts as one clause: `there is no Green or Orange`."""
    placed = sorted((fact.n, fact.colour) for fact in facts if fact.kind == "in")
    clauses = [f"hole {hole + 1} is {COLOUR_NAMES[colour]}" for hole, colour in placed]
    clauses += _misplaced([fact for fact in facts if fact.kind == "not in"])
    counts = [fact for fact in facts if not fact.is_about_a_hole]
    if not rules.repeats and (present := [fact for fact in counts if fact.n]):
        clauses.append(f"{_names(present)} {'are' if present[1:] else 'is'} in the secret")
        counts = [fact for fact in counts if not fact.n]
    if counts:
        clauses.append(_counts(counts))
    if len(clauses) > 1 and any(" and " in clause or " or " in clause for clause in clauses):
        return f"{', '.join(clauses[:-1])}, and {clauses[-1]}"
    return listed(clauses)


def _misplaced(facts: list[Fact]) -> list[str]:
    if len({fact.n for fact in facts}) == 1:
        return [f"hole {facts[0].n + 1} is not {_names(facts, 'or')}"]
    holes: dict[Colour, list[int]] = {}
    for fact in sorted(facts, key=lambda fact: fact.n):
        holes.setdefault(fact.colour, []).append(fact.n + 1)
    return [f"{COLOUR_NAMES[c]} is not in hole {listed(ns, 'or')}" for c, ns in holes.items()]


def _counts(facts: list[Fact]) -> str:
    alike: dict[tuple[int, Kind], list[Fact]] = {}
    for fact in sorted(facts, key=lambda fact: (-fact.n, fact.colour)):
        alike.setdefault((fact.n, fact.kind), []).append(fact)
    phrases = []
    for (n, kind), same in alike.items():
        if not n:
            phrases.append(f"no {_names(same, 'or')}")
        elif len(same) > 2:
            phrases.append(f"{kind} {spelled(n)} each of {_names(same)}")
        else:
            phrases.append(f"{kind} {listed(spelled(n, COLOUR_NAMES[f.colour]) for f in same)}")
    verb = "are" if max(fact.n for fact in facts) > 1 else "is"
    *others, last = phrases
    return f"there {verb} {', '.join(others)}, and {last}" if others else f"there {verb} {last}"


def _names(facts: Iterable[Fact], joint: str = "and") -> str:
    return listed((COLOUR_NAMES[fact.colour] for fact in facts), joint)
