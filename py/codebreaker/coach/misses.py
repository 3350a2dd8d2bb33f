"""Which technique would have ruled out a guess that could not be the secret."""

from codebreaker.coach.reasoner import Reasoner, Tier
from codebreaker.core.facts import Fact, Step, Technique
from codebreaker.core.grid import Grid, Known, single_bits
from codebreaker.core.position import Position
from codebreaker.core.rules import Code
from codebreaker.core.work import Work

SIMPLEST_FIRST: tuple[Technique, ...] = (
    "nothing_scored", "no_exact", "must_score", "score_used_up", "exact_found", "exact_cornered",
    "no_partials", "only_place", "compare_holes", "compare_colours", "add_up", "what_if",
)  # fmt: skip
_MOST_REMEMBERED = 64

# A review is asked for again each time it grows by a row.
_remembered: dict[tuple[Position, Code], Step | None] = {}


def missed_step(position: Position, guess: Code) -> Work[Step | None]:
    """A step of the simplest technique that, with those simpler still, finds a fact against it."""
    if position.allows(guess):
        return None
    if (position, guess) not in _remembered:
        step = yield from _search(Reasoner(position), guess)
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        _remembered[position, guess] = step
    return _remembered[position, guess]


def _search(reasoner: Reasoner, guess: Code) -> Work[Step | None]:
    grid = reasoner.grid
    known = grid.given(reasoner.position)
    against = _facts_against(grid, guess) & ~known
    for index, technique in enumerate(SIMPLEST_FIRST):
        simpler, ours = reasoner.readings(SIMPLEST_FIRST[:index]), reasoner.readings([technique])
        while found := [(each, news) for each in ours if (news := each.find(known)[1] & ~known)]:
            # A step that speaks against the guess itself is plainer than one that leads to that.
            reading, news = max(found, key=lambda each: bool(each[1] & against))
            after = reasoner.exhaust_with(reasoner.settle(known | news), simpler)
            if after & against:
                return reasoner.read(reading, known, news & (against | ~grid.loose_caps) or news)
            known = after
            yield
    for idea in (yield from reasoner.ideas(known, Tier.WHAT_IF)).values():
        if news := idea.gives(known) & against:
            return idea.step(known, news)
    return None


def _facts_against(grid: Grid, code: Code) -> Known:
    true = grid.bits(
        [
            *(Fact(colour, "in", hole) for hole, colour in enumerate(code)),
            *(
                Fact(c, "not in", hole)
                for hole, peg in enumerate(code)
                for c in grid.colours
                if c != peg
            ),
            *(Fact(c, "at least", n + 1) for c in grid.colours for n in range(code.count(c))),
            *(Fact(c, "at most", n) for c in grid.colours for n in range(code.count(c), grid.pegs)),
        ]
    )
    return sum(map(grid.opposite, single_bits(true)))
