"""Clues that need no row: every other option has been ruled out."""

from collections.abc import Iterator

from codebreaker.coach.facts import Fact, absent
from codebreaker.coach.knowledge import Clue, Knowledge
from codebreaker.rules import COLOUR_NAMES, Colour
from codebreaker.words import spelled


def by_elimination(known: Knowledge) -> Iterator[Clue]:
    """Clues whose facts follow from several stated facts together, but from none alone."""
    pegs = known.rules.pegs
    if sum(known.least.values()) == pegs:
        needed = [Fact(c, "at least", n) for c, n in known.least.items() if n]
        if all(map(known.was_told, needed)):
            because = f"the colours we have found fill all {spelled(pegs, 'hole')}"
            yield Clue(because, [absent(c) for c, n in known.most.items() if not n])
        elif all(known.was_told(Fact(c, "at most", n)) for c, n in known.most.items()):
            yield Clue("nothing else is left to fill the holes", needed)

    settled = [Fact(only, "in", hole) for hole, only in enumerate(known.options) if len(only) == 1]
    untold = [fact for fact in settled if not known.was_told(fact)]
    placed = [fact for fact in settled if fact not in untold]
    for fact in untold:
        if all(_is_barred(known, placed, c, fact.n) for c in known.colours if c != fact.colour):
            yield Clue(f"every other colour is ruled out for hole {fact.n + 1}", [fact])
    for colour in dict.fromkeys(fact.colour for fact in untold):
        free = [hole for hole in range(pegs) if not _is_barred(known, placed, colour, hole)]
        if len(free) == known.least[colour]:
            name = COLOUR_NAMES[colour]
            pegs_to_place = f"the {spelled(len(free), name)} have" if free[1:] else f"{name} has"
            yield Clue(
                f"{pegs_to_place} to go somewhere, and every other hole is ruled out",
                [Fact(colour, "in", hole) for hole in free],
            )


def _is_barred(known: Knowledge, placed: list[Fact], colour: Colour, hole: int) -> bool:
    """Whether a player can see at a glance that `colour` is not in `hole`."""
    if Fact(colour, "in", hole) in placed:
        return False
    used_up = sum(fact.colour == colour for fact in placed) == known.most[colour]
    return used_up or known.was_told(Fact(colour, "not in", hole))
