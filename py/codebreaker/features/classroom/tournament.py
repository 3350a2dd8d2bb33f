"""Each pupil's best strategy, beside Random and the computer's own."""

from codebreaker.core.position import Position
from codebreaker.core.rules import LEVELS
from codebreaker.features.classroom.messages import Place
from codebreaker.features.classroom.pupils import Pupil
from codebreaker.school.marks import plain_mark
from codebreaker.school.messages import Mark
from codebreaker.solver.strategies import STRATEGIES
from codebreaker.solver.totals import tabled_at_random, tabled_lengths, total_of
from codebreaker.text.catalogue import _, number
from codebreaker.text.opponents import OPPONENTS

_RULES = LEVELS["normal"]
_SECRETS = Position(_RULES).count


def places(named: list[tuple[str, Pupil]]) -> list[Place]:
    """Only pupils are placed. Equal totals share a place."""
    entries = [(name, mark, True) for name, pupil in named if (mark := pupil.best_strategy)]
    totals = [shown_total(mark) for _name, mark, _is_pupil in entries]
    everyone = [*((name, mark, False) for name, mark in _rivals()), *entries]
    return [
        Place(
            place=number(1 + sum(t < shown_total(mark) for t in totals)) if is_pupil else "",
            name=name,
            is_pupil=is_pupil,
            figures=_figures(mark),
        )
        for name, mark, is_pupil in sorted(everyone, key=lambda e: (shown_total(e[1]), e[2], e[0]))
    ]


def tournament_notes(pupils: list[Pupil]) -> list[str]:
    marks = [mark for pupil in pupils if (mark := pupil.best_strategy)]
    if not marks:
        return [_("No strategy has been checked yet. They come from exercises 4, 5 and 7.")]
    about = _("Guesses to find all {secrets} secrets on Normal. Fewer is better.", secrets=_SECRETS)
    rivals = _("Random plays any code left. The others with no place are the computer’s own.")
    return [about, rivals, _("≈ is an estimate.")]


def shown_total(mark: Mark) -> int:
    return round(mark["total"], -1) if mark["is_estimate"] else mark["total"]


def written_total(mark: Mark) -> str:
    total = number(shown_total(mark))
    return f"≈{total}" if mark["is_estimate"] else total


def _figures(mark: Mark) -> list[str]:
    average = mark["total"] / _SECRETS
    if mark["is_estimate"]:
        return [written_total(mark), "≈" + number(average, 1), "–"]
    return [written_total(mark), number(average, 3), number(mark["worst"])]


def _rivals() -> list[tuple[str, Mark]]:
    at_random = tabled_at_random(_RULES)
    total = round(total_of(at_random) * _SECRETS / sum(at_random))
    rivals: list[tuple[str, Mark]] = [
        (_("Random"), plain_mark() | {"total": total, "is_estimate": True})
    ]
    for strategy in STRATEGIES:
        lengths = tabled_lengths(_RULES, strategy)
        mark = plain_mark() | {"total": total_of(lengths), "worst": len(lengths)}
        rivals.append((_(OPPONENTS[strategy].name), mark))
    return rivals
