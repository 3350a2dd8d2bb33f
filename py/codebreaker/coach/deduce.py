"""Find the simplest thing that follows from the rows and has not been said yet."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, permutations
from typing import TypeAlias

from codebreaker.coach import one_row, two_rows
from codebreaker.coach.elimination import by_elimination
from codebreaker.coach.facts import Deduction, Difficulty, Fact, every_fact, forces, holding, say
from codebreaker.coach.knowledge import Clue, Knowledge
from codebreaker.coach.what_if import what_if, what_if_then
from codebreaker.codeset import fitting, row_mask
from codebreaker.masks import Mask
from codebreaker.position import Position
from codebreaker.words import numbered, opening
from codebreaker.work import Work

Cited: TypeAlias = tuple[int, ...]
"""Rows, counted from zero."""

_MOST_ROWS_IN_A_REASON = 3


def deduce(
    position: Position, stated: Iterable[Fact] = (), hardest: Difficulty = Difficulty.MANY_ROWS
) -> Work[Deduction | None]:
    """The simplest new deduction, or None when nothing new follows within `hardest`."""
    known = Knowledge(position, stated)
    for clue in by_elimination(known):
        if facts := [fact for fact in clue.facts if not known.was_told(fact)]:
            return _because(known, (), Clue(clue.because, facts), Difficulty.PATTERN)
    if unexplained := _settled_hole(known):
        return unexplained
    for difficulty, search in _searches(position, known):
        if difficulty > hardest:
            break
        if deduction := (yield from search):
            return deduction
    return None


def walk_through(
    position: Position, hardest: Difficulty = Difficulty.MANY_ROWS
) -> Work[list[Deduction]]:
    """Every deduction in turn, until nothing new follows."""
    steps: list[Deduction] = []
    while step := (yield from deduce(position, (f for s in steps for f in s.facts), hardest)):
        steps.append(step)
    return steps


def _searches(
    position: Position, known: Knowledge
) -> Iterator[tuple[Difficulty, Work[Deduction | None]]]:
    """The ways to find a fact, simplest first.

    Loose caps, such as "at most three Reds", help so little that they wait behind everything
    else that two rows show.
    """
    news = [fact for fact, exceptions in _true_facts(position) if known.codes & exceptions]
    for wanted in ([fact for fact in news if not _is_loose_cap(fact)], news):
        if wanted:
            search = _Search(position, known, wanted)
            yield Difficulty.PATTERN, search.by_pattern()
            yield Difficulty.ONE_ROW, search.by_rows(1)
            yield Difficulty.MANY_ROWS, search.by_rows(2)
    for size in range(3, len(position.rows) + 1) if news else ():
        yield Difficulty.MANY_ROWS, _Search(position, known, news).by_rows(size)


@lru_cache(maxsize=1)
def _true_facts(position: Position) -> list[tuple[Fact, Mask]]:
    """Each fact that holds for all the codes left, with the codes for which it does not."""
    rules, everything = position.rules, fitting(position.rules)
    exceptions = ((fact, everything & ~holding(rules, fact)) for fact in every_fact(rules))
    return [(fact, codes) for fact, codes in exceptions if not position.left & codes]


def _is_loose_cap(fact: Fact) -> bool:
    return fact.kind == "at most" and fact.n > 1


def _settled_hole(known: Knowledge) -> Deduction | None:
    """A hole that the stated facts settle between them, in no way that is simple to tell."""
    for hole, only in enumerate(known.options):
        if len(only) == 1 and not known.was_told(fact := Fact(only, "in", hole)):
            sentence = f"Put together, the facts so far show that {say(known.rules, [fact])}."
            return Deduction((fact,), (), sentence, Difficulty.ONE_ROW, explained=False)
    return None


def _because(known: Knowledge, rows: Cited, clue: Clue, difficulty: Difficulty) -> Deduction:
    facts = _tidied(known, clue.facts)
    sentence = f"{opening(clue.because)}, so {say(known.rules, facts)}."
    return Deduction(tuple(facts), rows, sentence, difficulty, explained=True)


def _tidied(known: Knowledge, facts: list[Fact]) -> list[Fact]:
    """The facts without any that another of them implies, and "exactly" where a bound closes."""
    kept = list(facts)
    for fact in reversed(facts):
        others = (known.given & holding(known.rules, other) for other in kept if other != fact)
        if any(forces(known.rules, codes, fact) for codes in others):
            kept.remove(fact)

    def closes(fact: Fact) -> bool:
        other_bound = {"at least": known.most, "at most": known.least}.get(fact.kind, {})
        return fact.n > 0 and other_bound.get(fact.colour) == fact.n

    return [fact._replace(kind="exactly") if closes(fact) else fact for fact in kept]


class _Search:
    """Looks for rows that force one of the `wanted` facts, which are all true and new."""

    def __init__(self, position: Position, known: Knowledge, wanted: list[Fact]) -> None:
        self.rules, self.rows = position.rules, position.rows
        self.known, self.wanted = known, wanted

    def by_pattern(self) -> Work[Deduction | None]:
        for rows, clue in self._pattern_clues():
            facts = [fact for fact in clue.facts if self._needs(rows, fact)]
            if any(fact in self.wanted or not _is_loose_cap(fact) for fact in facts):
                return _because(self.known, rows, Clue(clue.because, facts), Difficulty.PATTERN)
            yield
        return None

    def by_rows(self, size: int) -> Work[Deduction | None]:
        """A fact that `size` rows force, given that fewer rows force none."""
        difficulty = Difficulty.ONE_ROW if size == 1 else Difficulty.MANY_ROWS
        forcing = {}
        for rows in combinations(range(len(self.rows)), size):
            if forced := self._forced_by(rows):
                if size > _MOST_ROWS_IN_A_REASON:
                    return self._naming(rows, forced, difficulty)
                forcing[rows] = forced
            yield
        for explain in (what_if, what_if_then):
            for rows, forced in forcing.items():
                if clue := (
                    yield from explain({i: self.rows[i] for i in rows}, self.known, forced)
                ):
                    return _because(self.known, rows, clue, difficulty)
        return next((self._naming(*found, difficulty) for found in forcing.items()), None)

    def _pattern_clues(self) -> Iterator[tuple[Cited, Clue]]:
        for read in one_row.PATTERNS:
            yield from self._readings(read)
        for compare in two_rows.PATTERNS:
            for i, j in permutations(range(len(self.rows)), 2):
                pair = two_rows.Pair(self.rows[i], self.rows[j], (i, j))
                yield from (((min(i, j), max(i, j)), clue) for clue in compare(pair, self.known))
        # Easy to follow, but it says so little that it goes last.
        yield from self._readings(one_row.little_room_left)

    def _readings(self, read: one_row.Pattern) -> Iterator[tuple[Cited, Clue]]:
        for i, row in enumerate(self.rows):
            yield from (((i,), clue) for clue in read(numbered("row", [i]), row, self.known))

    def _fitting(self, codes: Mask, rows: Cited) -> Mask:
        for index in rows:
            codes &= row_mask(self.rules, self.rows[index])
        return codes

    def _needs(self, rows: Cited, fact: Fact) -> bool:
        """Whether `fact` is new, and no fewer rows would force it."""
        fewer = combinations(range(len(self.rows)), len(rows) - 1)
        return not any(forces(self.rules, self._fitting(self.known.codes, f), fact) for f in fewer)

    def _forced_by(self, rows: Cited) -> list[Fact]:
        codes = self._fitting(self.known.codes, rows)
        return [fact for fact in self.wanted if forces(self.rules, codes, fact)]

    def _naming(self, rows: Cited, forced: list[Fact], difficulty: Difficulty) -> Deduction:
        """With no reason to give, name the rows and state their most telling kind of fact."""
        facts = _tidied(self.known, [fact for fact in forced if fact[1:] == forced[0][1:]])
        alone = self._fitting(self.known.given, rows)
        given = "" if all(forces(self.rules, alone, f) for f in facts) else "given what we know, "
        show = "together show" if len(rows) > 1 else "shows"
        sentence = f"{given}{numbered('row', rows)} {show} that {say(self.rules, facts)}."
        return Deduction(tuple(facts), rows, opening(sentence), difficulty, explained=False)
