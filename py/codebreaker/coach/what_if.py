"""Clues by supposing the opposite: the rows would then have been answered differently."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, product

from codebreaker.coach.facts import Fact, every_fact, forces, holding, say
from codebreaker.coach.knowledge import Clue, Knowledge
from codebreaker.codeset import masks_for, row_mask
from codebreaker.masks import Layers, Mask
from codebreaker.rules import COLOUR_NAMES, Row, Rules
from codebreaker.words import listed, numbered, spelled
from codebreaker.work import Work

_NOUNS = ("exact peg", "scoring peg", "partial peg")


def what_if(rows: dict[int, Row], known: Knowledge, forced: list[Fact]) -> Work[Clue | None]:
    """Why `rows` force these facts, where one count taken from their answers shows it."""
    for _, group in groupby(forced, key=lambda fact: (fact.kind, fact.n)):
        alike = list(group)
        together = [alike] if alike[0].kind in ("not in", "at most") and alike[1:] else []
        for facts in together + [[fact] for fact in alike]:
            opposite = 0
            for fact in facts:
                opposite |= known.given & ~holding(known.rules, fact)
            if outcome := _outcome(known.rules, rows, opposite & known.codes):
                outright = _outcome(known.rules, rows, opposite)
                given = "" if outright else "given what we know, "
                return Clue(f"{given}if {_opposite(facts)}, {outright or outcome}", facts)
            yield
    return None


def what_if_then(rows: dict[int, Row], known: Knowledge, forced: list[Fact]) -> Work[Clue | None]:
    """The same in two steps: one row would mean something that the others cannot live with."""
    rules = known.rules
    for fact, first in product(forced, rows if len(rows) > 1 else ()):
        supposed = known.codes & ~holding(rules, fact)
        after_first = supposed & row_mask(rules, rows[first])
        others = {index: row for index, row in rows.items() if index != first}
        for step in every_fact(rules):
            if forces(rules, after_first, step) and not forces(rules, supposed, step):
                if outcome := _outcome(rules, others, supposed & holding(rules, step)):
                    return Clue(
                        f"suppose {_opposite([fact])}. With what we know, "
                        f"{numbered('row', [first])} would mean that {say(rules, [step])}. "
                        f"But then {outcome}",
                        [fact],
                    )
                yield
        yield
    return None


def _opposite(facts: Sequence[Fact]) -> str:
    names = [COLOUR_NAMES[fact.colour] for fact in facts]
    match facts[0].kind, facts[0].n:
        case "in", hole:
            return f"hole {hole + 1} were not {names[0]}"
        case "not in", hole:
            return f"hole {hole + 1} were {listed(names, 'or')}"
        case "at least", 1:
            return f"there were no {names[0]}"
        case "at least", n:
            return f"there were fewer than {spelled(n, names[0])}"
        case _, 0:
            return f"there were any {listed(names, 'or')}"
        case _, n:
            return f"there were {spelled(n + 1)} or more {listed((f'{c}s' for c in names), 'or')}"


def _outcome(rules: Rules, rows: dict[int, Row], supposed: Mask) -> str | None:
    """How the answers would differ for every one of the `supposed` codes, if in one plain way."""
    for which, noun in enumerate(_NOUNS):
        actual = [_counts(row)[which] for row in rows.values()]
        layers = [_layers(rules, row)[which] for row in rows.values()]
        totals = _totals(supposed, layers)
        if not min(totals) <= sum(actual) <= max(totals):
            would = _bounded(totals, sum(actual), noun) + " between them" * (len(rows) > 1)
            instead = spelled(sum(actual)) if any(actual) else "none"
            return f"{numbered('row', rows)} would have {would} instead of {instead}"
        if len(rows) == 2:
            # Reversed layers count down, so these totals are differences shifted by the pegs.
            leads = [t - rules.pegs for t in _totals(supposed, [layers[0], layers[1][::-1]])]
            lead = actual[0] - actual[1]
            first, second = (numbered("row", [index]) for index in rows)
            if lead > max(leads):
                return _could_not_lead(first, second, lead, noun)
            if lead < min(leads):
                return _could_not_lead(second, first, -lead, noun)
    return None


def _bounded(totals: list[int], actual: int, noun: str) -> str:
    low, high = min(totals), max(totals)
    nearest, bound = (low, "at least ") if actual < low else (high, "at most ")
    return bound * (low < high) + spelled(nearest, noun)


def _could_not_lead(ahead: str, behind: str, lead: int, noun: str) -> str:
    if lead > 0:
        return f"{ahead} could not have {spelled(lead, f'more {noun}')} than {behind}"
    if lead == 0:
        return f"{ahead} could not have as many {noun}s as {behind}"
    return f"{behind} would beat {ahead} by more than {spelled(-lead, noun)}"


def _totals(codes: Mask, layers_by_row: list[Layers]) -> list[int]:
    """The sums of one count over the rows that any of `codes` gives."""
    by_total = {0: codes}
    for layers in layers_by_row:
        so_far, by_total = by_total, {}
        for total, some in so_far.items():
            for new_total, layer in enumerate(layers, total):
                if both := some & layer:
                    by_total[new_total] = by_total.get(new_total, 0) | both
    return list(by_total)


def _counts(row: Row) -> tuple[int, int, int]:
    return row.answer.exact, sum(row.answer), row.answer.partial


@lru_cache(maxsize=16)
def _layers(rules: Rules, row: Row) -> tuple[Layers, Layers, Layers]:
    masks = masks_for(rules)
    by_exact, by_scored = masks.by_exact(row.guess), masks.by_scored(row.guess)
    by_partial = [
        sum(exact & scored for exact, scored in zip(by_exact, by_scored[partial:], strict=False))
        for partial in range(rules.pegs + 1)
    ]
    return by_exact, by_scored, by_partial
