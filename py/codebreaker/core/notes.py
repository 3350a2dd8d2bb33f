"""The player's notes: facts that they believe, right or wrong, and how to undo them."""

from collections.abc import Iterable
from functools import reduce
from itertools import takewhile
from typing import NamedTuple

from codebreaker.core.facts import Fact, absent
from codebreaker.core.rules import Colour

MOST_UNDONE = 100


class Notes(NamedTuple):
    edits: tuple[frozenset[Fact], ...] = ()
    """Each holds the facts that it added or removed. A count is two facts, never "exactly"."""

    @property
    def facts(self) -> frozenset[Fact]:
        return reduce(frozenset.symmetric_difference, self.edits, frozenset())

    def undo(self) -> "Notes":
        return Notes(self.edits[:-1])

    def cycle(self, colour: Colour, hole: int) -> "Notes":
        """From open to ruled out, to certain, and back."""
        ruled_out, certain = Fact(colour, "not in", hole), Fact(colour, "in", hole)
        if certain in self.facts:
            return self.erase([certain])
        return self.write([certain if ruled_out in self.facts else ruled_out])

    def cross(self, colour: Colour) -> "Notes":
        """Say that there is none of a colour, or take that back."""
        none = absent(colour)
        return self.erase([none]) if none in self.facts else self.write([none])

    def write(self, facts: Iterable[Fact]) -> "Notes":
        """Each fact replaces what was noted in its place, unless that is a tighter bound."""
        notes = set(self.facts)
        for fact in facts:
            bounds = fact._replace(kind="at least"), fact._replace(kind="at most")
            for new in bounds if fact.kind == "exactly" else (fact,):
                notes = {old for old in notes if not _replaces(new, old)} | {new}
        return self.replaced_by(notes)

    def erase(self, facts: Iterable[Fact]) -> "Notes":
        return self.replaced_by(set(self.facts) - set(facts))

    def joined(self, copy: "Notes") -> "Notes":
        """With what was noted and erased in a copy since the two parted. Ours win a clash."""
        if copy.edits[: len(self.edits)] == self.edits:
            return copy
        shared = self._shared_with(copy)
        added = copy.facts - shared - self.clash_with(copy)
        both = self.erase(shared - copy.facts).write(sorted(added))
        return self.replaced_by(set(both.facts))

    def clash_with(self, copy: "Notes") -> set[Fact]:
        """The copy's new notes that would replace one of our own new notes."""
        shared = self._shared_with(copy)
        return {
            new
            for new in copy.facts - shared - self.facts
            if any(_replaces(new, old) for old in self.facts - shared)
        }

    def _shared_with(self, copy: "Notes") -> frozenset[Fact]:
        """What both said before they parted."""
        pairs = takewhile(
            lambda pair: pair[0] == pair[1], zip(self.edits, copy.edits, strict=False)
        )
        return Notes(tuple(edit for edit, _same in pairs)).facts

    def replaced_by(self, facts: set[Fact]) -> "Notes":
        if not (edit := self.facts ^ facts):
            return self
        edits = (*self.edits, edit)
        return Notes(edits if len(edits) <= MOST_UNDONE else (edits[0] ^ edits[1], *edits[2:]))


NO_NOTES = Notes()


def _replaces(new: Fact, old: Fact) -> bool:
    if new.is_about_a_hole or old.is_about_a_hole:
        same_hole = new.is_about_a_hole and old.is_about_a_hole and new.n == old.n
        return same_hole and (new.colour == old.colour or new.kind == old.kind == "in")
    if new.colour != old.colour:
        return False
    return new.n > old.n if new.kind == "at least" else new.n < old.n
