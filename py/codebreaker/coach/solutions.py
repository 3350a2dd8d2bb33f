"""Choose among the steps on offer: the most useful one now, or a short way to the only code."""

from collections.abc import Callable, Collection
from typing import TypeAlias

from codebreaker.coach.reasoner import Idea, Reasoner, Tier
from codebreaker.core.facts import Step
from codebreaker.core.grid import Known
from codebreaker.core.position import Position
from codebreaker.core.work import Work

Plan: TypeAlias = list[Idea]
"""Steps in order, from some notes towards the secret."""

# How many plans are kept after each step, and how many are looked into to choose them.
_WIDTH, _CANDIDATES = 8, 16
_LONG_SEARCH = 7
# What a harder step must gain over a simple one, in facts, to be worth its extra words.
_HANDICAP = {Tier.ONE_ROW: 0, Tier.MANY_ROWS: 3}
_WHAT_IF_HANDICAP = 8
# While there are guesses to make, a "what if" that rules out less is not worth the effort.
_MOST_LEFT_BY_A_WHAT_IF = 0.7


def deductions(position: Position, only: Collection[str] = ()) -> Work[list[Step]]:
    """All that is worth saying about the rows. With one code left, that is its solution."""
    reasoner = Reasoner(position, only=only)
    start = known = reasoner.grid.given(position)
    if position.count == 1:
        return (yield from _solution(reasoner, start))
    plan = []
    while found := (yield from _most_useful(reasoner, known)):
        known, idea = found
        plan.append(idea)
    goal = known & ~reasoner.grid.loose_caps
    return (yield from _shortened(reasoner, start, plan, lambda end: not goal & ~end))


def next_step(position: Position, known: Known, only: Collection[str] = ()) -> Work[Step | None]:
    """The most useful simple step from `known`, which must be true."""
    reasoner = Reasoner(position, only=only)
    known = reasoner.settle(known | reasoner.grid.given(position))
    if position.count == 1:
        return next(iter((yield from _solution(reasoner, known))), None)
    if not (found := (yield from _most_useful(reasoner, known))):
        return None
    after, idea = found
    share_left = len(reasoner.codes(after)) / len(reasoner.codes(known))
    if idea.tier == Tier.WHAT_IF and share_left > _MOST_LEFT_BY_A_WHAT_IF:
        return None
    return idea.step(known, _worth_stating(reasoner, known, idea.gives(known) & ~known))


def tier_needed(reasoner: Reasoner, known: Known) -> Tier:
    """The simplest steps that settle every hole; any kind of "what if" counts as one."""
    for tier in (Tier.ONE_ROW, Tier.MANY_ROWS):
        if reasoner.grid.code(reasoner.exhaust(known, tier)):
            return tier
    return Tier.WHAT_IF


def _most_useful(reasoner: Reasoner, known: Known) -> Work[tuple[Known, Idea] | None]:
    """Choose the next step to show, and give what is known after it.

    Try one-row steps first, then several-row steps, then "what if". Skip a step that only gives an
    upper limit, such as "at most two Blues". Of the rest, take the one that leaves fewest codes.
    """
    wanted = ~known & ~reasoner.grid.loose_caps
    for tier in (Tier.ONE_ROW, Tier.MANY_ROWS, Tier.WHAT_IF):
        ideas = yield from reasoner.ideas(known, tier)
        useful = {after: idea for after, idea in ideas.items() if after & wanted}
        if not useful and tier == Tier.MANY_ROWS:
            useful = yield from _caps_that_lead_on(reasoner, known, wanted)
        if useful:
            return min(useful.items(), key=lambda item: len(reasoner.codes(item[0])))
    return None


def _caps_that_lead_on(reasoner: Reasoner, known: Known, wanted: Known) -> Work[dict[Known, Idea]]:
    """The steps that give only an upper limit, but let the very next step find something wanted."""
    useful = {}
    for after, idea in (yield from reasoner.ideas(known, Tier.ONE_ROW)).items():
        for tier in (Tier.ONE_ROW, Tier.MANY_ROWS):
            if any(later & wanted for later in (yield from reasoner.ideas(after, tier))):
                useful[after] = idea
    return useful


def _worth_stating(reasoner: Reasoner, known: Known, news: Known) -> Known:
    """The news without its idle upper limits. A limit stays if something wanted follows from it."""
    caps = reasoner.grid.loose_caps
    if wanted := reasoner.settle(known | news) & ~known & ~caps:
        for cap in reasoner.grid.weakest_first(news & caps):
            if not wanted & ~reasoner.settle(known | news ^ cap):
                news ^= cap
    return news


def _solution(reasoner: Reasoner, start: Known) -> Work[list[Step]]:
    """Find a short plan that settles every hole, with no harder steps than the position needs.

    This is a beam search. Extend each of a few plans by every step on offer. Rate the new plans by
    how much they know, and how much more follows from that at once. Keep the best few, and repeat.
    """
    is_solved = reasoner.grid.code
    hardest = tier_needed(reasoner, start)
    beam: dict[Known, Plan] = {start: []}
    searches = 0
    while not any(map(is_solved, beam)):
        options: dict[Known, Plan] = {}
        for tier in Tier:
            if tier > hardest and options:
                break
            for known, plan in beam.items():
                if tier < Tier.WHAT_IF or not is_solved(reasoner.exhaust(known, Tier.MANY_ROWS)):
                    for after, idea in (yield from reasoner.ideas(known, tier)).items():
                        options.setdefault(after, [*plan, idea])
                    searches += tier >= Tier.WHAT_IF
                    yield
        merits = {known: known.bit_count() - _handicap(plan) for known, plan in options.items()}
        likeliest = sorted(merits, key=lambda known: (not is_solved(known), -merits[known]))
        # With no "what if" to come, the whole secret follows from every plan alike.
        if hardest >= Tier.WHAT_IF:
            for known in likeliest[:_CANDIDATES]:
                merits[known] += reasoner.exhaust(known, Tier.MANY_ROWS).bit_count()
                yield
        likeliest = sorted(likeliest[:_CANDIDATES], key=lambda k: (not is_solved(k), -merits[k]))
        # Looking for "what if"s is the slow part, so a search that has done much of it narrows.
        width = _WIDTH if hardest < Tier.WHAT_IF else 2 if searches < _LONG_SEARCH else 1
        beam = {known: options[known] for known in likeliest[:width]}
    plan = next(iter(beam.values()))
    return (yield from _shortened(reasoner, start, plan, lambda end: bool(is_solved(end))))


def _handicap(plan: Plan) -> int:
    return sum(_HANDICAP.get(idea.tier, _WHAT_IF_HANDICAP) for idea in plan)


def _shortened(
    reasoner: Reasoner, start: Known, plan: Plan, is_enough: Callable[[Known], bool]
) -> Work[list[Step]]:
    """Turn a plan into steps, leaving out what it can do without.

    First try dropping each step, the hardest first. Then try dropping each upper limit from the
    steps that remain. A drop stands if the rest of the plan still reaches `is_enough`.
    """

    def arrives(known: Known, rest: Plan) -> bool:
        for idea in rest:
            known = reasoner.settle(known | idea.gives(known))
        return is_enough(known)

    for index in sorted(range(len(plan)), key=lambda i: (-plan[i].tier, -i)):
        without = [*plan[:index], plan[index]._replace(gives=lambda _: 0), *plan[index + 1 :]]
        if arrives(start, without):
            plan = without
        yield

    steps, known = [], start
    for index, idea in enumerate(plan, 1):
        news = idea.gives(known) & ~known
        for cap in reasoner.grid.weakest_first(news & reasoner.grid.loose_caps):
            if arrives(reasoner.settle(known | news ^ cap), plan[index:]):
                news ^= cap
        if news:
            steps.append(idea.step(known, news))
            known = reasoner.settle(known | news)
        yield
    return steps
