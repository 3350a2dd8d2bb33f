"""What to say when no step follows: what the rows do tell, and what to find out next.

A *recipe* is some facts about the next guess, such as "at least one Green" and "Red in hole 2". All
are true of the guess that Hint would suggest, and there are just enough of them that any guess
which keeps to them is a good one.
"""

from collections.abc import Collection, Iterator
from itertools import islice, permutations
from random import Random
from typing import Literal, NamedTuple

from codebreaker.coach.judge import judge_of
from codebreaker.core.facts import Fact, absent, forces, holding
from codebreaker.core.game import Hint
from codebreaker.core.position import Position
from codebreaker.core.rules import Code, Colour, palette
from codebreaker.core.work import Work

_GUESSES_TRIED = 24
_MOST_LOST = 0.18
"""By the quick estimate. Review's limit for Good is a little higher, which allows for its error."""
_FEW_CODES = 6
_FEW_COLOURS = 3


class Aim(NamedTuple):
    """What a guess finds out, and the facts about the guess that make it do so."""

    kind: Literal["new colours", "which scored", "where", "how many", "which code"]
    facts: tuple[Fact, ...] = ()
    row: int = 0


class Lead(NamedTuple):
    """What is known but is no note: some of these colours are in a hole, or scored in a row."""

    colours: str
    hole: int | None = None
    row: int = 0


def advice(position: Position, is_strict: bool = False) -> Work[Hint]:
    """A strict player may guess only codes that fit every row, so the advice must say so too."""
    judge = judge_of(position)
    best = yield from judge.quick_suggestion(is_strict)
    if not position.rows:
        return Hint("advice", facts=tuple(_counts(best)))
    must_fit = position.allows(best) and (
        is_strict or position.count <= _FEW_CODES or position.rows_left == 1
    )
    limit, random = judge.estimate(best) + _MOST_LOST, Random(0)
    for recipe in _recipes(position, best, must_fit):
        for guess in islice(_following(position, recipe, must_fit, random), _GUESSES_TRIED):
            yield
            if judge.estimate(guess) > limit:
                break
        else:
            break
    lead = lead_in(position)
    rows = (lead.row,) if lead and lead.hole is None else ()
    return Hint("fitting" if must_fit else "advice", facts=recipe, rows=rows)


def suggestion(position: Position, advised: Collection[Fact], is_strict: bool) -> Work[Code]:
    """The best guess. If that goes against what was just advised, the one that was meant."""
    judge = judge_of(position)
    best = yield from judge.suggestion(is_strict)
    if not position.rows or all(best in holding(position.rules, fact) for fact in advised):
        return best
    return (yield from judge.quick_suggestion(is_strict))


def facts_of(position: Position, guess: Code) -> list[Fact]:
    """The whole guess as a recipe."""
    left_out = [absent(colour) for colour in palette(position.rules) if colour not in guess]
    return [*_counts(guess), *_places(guess), *left_out]


def aim_of(position: Position, recipe: Collection[Fact]) -> Aim:
    """The plainest thing that any guess which keeps to `recipe` will test."""

    def is_open(fact: Fact) -> bool:
        is_possible = bool(position.left & holding(position.rules, fact))
        return is_possible and not forces(position.left, fact)

    played = "".join(row.guess for row in position.rows)
    counts = [fact for fact in recipe if fact.kind == "at least"]
    untried = [_some(fact.colour) for fact in counts if fact.colour not in played]
    if new := tuple(filter(is_open, untried)):
        return Aim("new colours", new)
    for index, (guess, _answer) in enumerate(position.rows):
        doubtful = [colour for colour in sorted(set(guess)) if is_open(_some(colour))]
        for kept, dropped in permutations(doubtful, 2):
            if absent(dropped) in recipe and any(fact.colour == kept for fact in counts):
                return Aim("which scored", (_some(kept), absent(dropped)), index)
    for fact in recipe:
        if fact.kind == "in" and is_open(fact) and forces(position.left, _some(fact.colour)):
            return Aim("where", (fact,))
    return next((Aim("how many", (fact,)) for fact in counts if is_open(fact)), Aim("which code"))


def lead_in(position: Position) -> Lead | None:
    """A hole with few colours left, or else the row that names the fewest for each mark."""
    rules, left = position.rules, position.left
    holes = [
        Lead("".join(c for c in palette(rules) if left & holding(rules, Fact(c, "in", hole))), hole)
        for hole in range(rules.pegs)
    ]
    unsettled = sorted((each for each in holes if each.colours[1:]), key=lambda e: len(e.colours))
    if not unsettled or not position.rows:
        return None
    rows = [
        Lead("".join(sorted(set(guess))), row=index)
        for index, (guess, answer) in enumerate(position.rows)
        if sum(answer) and len(set(guess)) > 1
    ]
    if rows and len(unsettled[0].colours) > _FEW_COLOURS:
        return min(rows, key=lambda each: len(each.colours) / sum(position.rows[each.row].answer))
    return unsettled[0]


def _recipes(position: Position, best: Code, must_fit: bool) -> Iterator[tuple[Fact, ...]]:
    """From the loosest to `best` itself: its aim, then its other colours, and then their holes."""
    recipe = [] if must_fit else list(aim_of(position, facts_of(position, best)).facts)
    if recipe or must_fit:
        yield tuple(recipe)
    for fact in (*_counts(best), *_places(best)):
        if fact not in recipe:
            recipe = [old for old in recipe if fact.kind == "in" or old[:2] != fact[:2]] + [fact]
            yield tuple(recipe)


def _following(
    position: Position, recipe: Collection[Fact], must_fit: bool, random: Random
) -> Iterator[Code]:
    """Guesses that keep to `recipe`, with all else left to chance."""
    rules = position.rules
    if must_fit:
        codes = position.left
        for fact in recipe:
            codes &= holding(rules, fact)
        ranks = random.sample(range(len(codes)), min(len(codes), _GUESSES_TRIED))
        yield from map(codes.nth, ranks)
        return
    placed = {fact.n: fact.colour for fact in recipe if fact.kind == "in"}
    wanted = "".join(fact.colour * fact.n for fact in recipe if fact.kind == "at least")
    for colour in placed.values():
        wanted = wanted.replace(colour, "", 1)
    allowed = [colour for colour in palette(rules) if absent(colour) not in recipe]
    while True:
        pegs = [*wanted, *random.choices(allowed, k=rules.pegs - len(placed) - len(wanted))]
        random.shuffle(pegs)
        yield "".join(placed.get(hole) or pegs.pop() for hole in range(rules.pegs))


def _some(colour: Colour) -> Fact:
    return Fact(colour, "at least", 1)


def _counts(guess: Code) -> list[Fact]:
    return [Fact(colour, "at least", guess.count(colour)) for colour in sorted(set(guess))]


def _places(guess: Code) -> list[Fact]:
    return [Fact(colour, "in", hole) for hole, colour in enumerate(guess)]
