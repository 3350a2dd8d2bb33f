"""What the player has been told so far, in the shapes that clues reason with."""

from collections.abc import Iterable
from typing import NamedTuple

from codebreaker.coach.facts import Fact, forces, holding
from codebreaker.codeset import fitting, masks_for
from codebreaker.position import Position
from codebreaker.rules import palette


class Clue(NamedTuple):
    """A because-clause and the facts that follow from it, old or new."""

    because: str
    facts: list[Fact]


class Knowledge:
    """All that follows from the rules, a revealed peg and the stated facts, without any row."""

    def __init__(self, position: Position, stated: Iterable[Fact]) -> None:
        self.rules = rules = position.rules
        self.colours = palette(rules)
        self.given = self.codes = fitting(rules, (), position.reveal)
        self.stated = tuple(stated)
        for fact in self.stated:
            self.codes &= holding(rules, fact)

        masks = masks_for(rules)
        self.options = ["".join(c for c in self.colours if at[c] & self.codes) for at in masks.at]
        """The colours that each hole can still be."""
        self.least, self.most = {}, {}
        for colour, at_least in masks.at_least.items():
            holders = [self.codes & codes for codes in at_least[1:]]
            self.least[colour] = holders.count(self.codes)
            self.most[colour] = len(holders) - holders.count(0)

    def was_told(self, fact: Fact) -> bool:
        """Whether the rules, or any one stated fact, already say this."""
        about_it = (f for f in self.stated if f.colour == fact.colour or f.kind != "not in")
        return forces(self.rules, self.given, fact) or any(
            forces(self.rules, self.given & holding(self.rules, other), fact) for other in about_it
        )
