"""A tap on one of a colour's two counts."""

from collections.abc import Sequence

from codebreaker.core.facts import Fact, Kind
from codebreaker.core.grid import IMPOSSIBLE, grid_for
from codebreaker.core.notes import Notes
from codebreaker.core.rules import Colour, Rules


def stepped(rules: Rules, notes: Notes, given: Sequence[Fact], colour: Colour, kind: Kind) -> Notes:
    """On to the next number that is news and could be so. After the last, the count is erased."""
    grid = grid_for(rules)
    own = [fact for fact in notes.facts if (fact.colour, fact.kind) == (colour, kind)]
    rest = notes.erase(own)
    for n in range(max((fact.n for fact in own), default=-1) + 1, rules.pegs + 1):
        fact = Fact(colour, kind, n)
        # A higher "at least" pushes the player's own "at most" aside, but not the other way round.
        others = rest.write([fact]).facts - {fact} if kind == "at least" else rest.facts
        known, bit = grid.settle(grid.bits([*others, *given])), grid.bit(*fact)
        is_news = bit & ~known and grid.settle(known | bit) != IMPOSSIBLE
        if bit and (is_news or known == IMPOSSIBLE):
            return notes.replaced_by({*others, fact})
    return rest
