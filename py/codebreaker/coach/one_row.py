"""Clues read from a single row. Each pattern takes the row's name, the row, and what is known."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import TypeAlias

from codebreaker.coach.facts import Fact, absent, say
from codebreaker.coach.knowledge import Clue, Knowledge
from codebreaker.rules import COLOUR_NAMES, Row
from codebreaker.words import listed, numbered, spelled

Pattern: TypeAlias = Callable[[str, Row, Knowledge], Iterator[Clue]]


def nothing_scored(name: str, row: Row, _: Knowledge) -> Iterator[Clue]:
    if not sum(row.answer):
        yield Clue(f"{name} scored nothing", [absent(colour) for colour in sorted(set(row.guess))])


def one_colour(name: str, row: Row, _: Knowledge) -> Iterator[Clue]:
    if len(set(row.guess)) == 1 and (scored := sum(row.answer)):
        colour = row.guess[0]
        because = f"{name} is all {COLOUR_NAMES[colour]} and {spelled(scored, 'peg')} scored"
        yield Clue(because, [Fact(colour, "exactly", scored)])


def everything_scored(name: str, row: Row, known: Knowledge) -> Iterator[Clue]:
    if sum(row.answer) == len(row.guess):
        counts = [(colour, row.guess.count(colour)) for colour in known.colours]
        facts = [Fact(colour, "exactly", n) if n else absent(colour) for colour, n in counts]
        yield Clue(f"every peg in {name} scored", facts)


def nothing_exact(name: str, row: Row, _: Knowledge) -> Iterator[Clue]:
    if not row.answer.exact:
        facts = [Fact(colour, "not in", hole) for hole, colour in enumerate(row.guess)]
        yield Clue(f"{name} has no exact pegs", facts)


def two_colours(name: str, row: Row, _: Knowledge) -> Iterator[Clue]:
    counts, scored = Counter(row.guess), sum(row.answer)
    if len(counts) == 2:
        pegs = listed(spelled(n, COLOUR_NAMES[colour]) for colour, n in counts.items())
        others = {colour: len(row.guess) - n for colour, n in counts.items()}
        facts = [Fact(c, "at least", scored - n) for c, n in others.items() if scored > n]
        facts += [Fact(c, "at most", scored) for c, n in counts.items() if scored < n]
        yield Clue(f"{name} is just {pegs}, and {spelled(scored)} of them scored", facts)


def exact_pegs_explained(name: str, row: Row, known: Knowledge) -> Iterator[Clue]:
    right = [Fact(c, "in", hole) for hole, c in enumerate(row.guess) if known.options[hole] == c]
    if right and len(right) == row.answer.exact:
        others = [
            Fact(c, "not in", hole) for hole, c in enumerate(row.guess) if known.options[hole] != c
        ]
        exact = f"{spelled(len(right))} exact pegs" if right[1:] else "only exact peg"
        yield Clue(
            f"we know {say(known.rules, right)}, which explains the {exact} in {name}", others
        )


def exact_pegs_cornered(name: str, row: Row, known: Knowledge) -> Iterator[Clue]:
    holes = [hole for hole, colour in enumerate(row.guess) if colour in known.options[hole]]
    if holes and len(holes) == row.answer.exact:
        wrong = [hole for hole in range(len(row.guess)) if hole not in holes]
        yield Clue(
            f"{name} has {spelled(len(holes), 'exact peg')}, "
            f"and we know it is wrong in {numbered('hole', wrong)}",
            [Fact(row.guess[hole], "in", hole) for hole in holes],
        )


def the_rest_must_score(name: str, row: Row, known: Knowledge) -> Iterator[Clue]:
    """Once some pegs cannot score, the others have to make up the answer."""
    counts, scored = Counter(row.guess), sum(row.answer)
    able = {colour: min(n, known.most[colour]) for colour, n in counts.items()}
    spare = sum(able.values()) - scored
    facts = [Fact(colour, "at least", n - spare) for colour, n in able.items() if n > spare]
    limits = [Fact(colour, "at most", n) for colour, n in able.items() if n < counts[colour]]
    if limits:
        limits_said = say(known.rules, limits) if known.rules.repeats else _once_only(limits, known)
        premise = f"we know {limits_said}. That leaves {spelled(scored + spare, 'peg')} in {name}"
        did = spelled(scored) if spare else {1: "it", 2: "both"}.get(scored, "they all")
        yield Clue(f"{premise} that can score, and {did} did", facts)
    else:
        for fact in facts:
            others = len(row.guess) - counts[fact.colour]
            yield Clue(
                f"{spelled(scored, 'peg')} scored in {name}, and only {spelled(others)} of its "
                f"pegs {'is' if others == 1 else 'are'} not {COLOUR_NAMES[fact.colour]}",
                [fact],
            )


def the_rest_cannot_score(name: str, row: Row, known: Knowledge) -> Iterator[Clue]:
    """Once some pegs are sure to score, little of the answer is left for the others."""
    counts, scored = Counter(row.guess), sum(row.answer)
    sure = {colour: min(n, known.least[colour]) for colour, n in counts.items()}
    spare = scored - sum(sure.values())
    facts = [Fact(c, "at most", n + spare) for c, n in sure.items() if n + spare < counts[c]]
    if found := [Fact(colour, "at least", n) for colour, n in sure.items() if n]:
        share = f"all but {spelled(spare)} of the pegs" if spare else "everything"
        because = f"we know {say(known.rules, found)}, which explains {share} that scored in {name}"
        yield Clue(because, facts)
    elif facts:
        pegs = listed(spelled(counts[f.colour], COLOUR_NAMES[f.colour]) for f in facts)
        yield Clue(f"{name} has {pegs} but only {spelled(scored, 'peg')} scored", facts)


def little_room_left(name: str, row: Row, known: Knowledge) -> Iterator[Clue]:
    room = len(row.guess) - sum(row.answer)
    if 0 < room < len(row.guess):
        yield Clue(
            f"{spelled(sum(row.answer), 'peg')} scored in {name}, which leaves only "
            f"{spelled(room, 'hole')} for other colours",
            [Fact(colour, "at most", room) for colour in known.colours if colour not in row.guess],
        )


def _once_only(limits: list[Fact], known: Knowledge) -> str:
    gone = [fact for fact in limits if not fact.n]
    clauses = [say(known.rules, gone)] if gone else []
    return ", and ".join(clauses + ["no colour repeats"] * (len(gone) < len(limits)))


PATTERNS: tuple[Pattern, ...] = (
    nothing_scored,
    one_colour,
    everything_scored,
    nothing_exact,
    two_colours,
    exact_pegs_explained,
    exact_pegs_cornered,
    the_rest_must_score,
    the_rest_cannot_score,
)
"""Simplest first."""
