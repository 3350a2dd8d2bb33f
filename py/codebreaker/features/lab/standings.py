"""A strategy's total, beside those of Random and the computer's own strategies."""

from collections.abc import Sequence

from codebreaker.app.messages import Chart
from codebreaker.board.parts import bar
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules, board_named
from codebreaker.core.work import Work
from codebreaker.features.lab.messages import Standing
from codebreaker.school.exercises import EXERCISES
from codebreaker.school.programs import saved_program
from codebreaker.solver.strategies import STRATEGIES
from codebreaker.solver.totals import (
    RANDOM,
    Lengths,
    play_all,
    play_all_at_random,
    tabled_at_random,
    tabled_lengths,
    total_of,
)
from codebreaker.store.records import Records
from codebreaker.text import names
from codebreaker.text.catalogue import _, number
from codebreaker.text.opponents import OPPONENTS

_RANDOM_GAMES_PLAYED_NOW = 3000
_played_out: dict[tuple[Rules, str], Lengths] = {}


def play_rivals(rules: Rules) -> Work[None]:
    """Their totals are tabled only for the levels. On other boards they play now."""
    if not _rival(rules, RANDOM):
        _played_out[rules, RANDOM] = yield from play_all_at_random(rules, _RANDOM_GAMES_PLAYED_NOW)
    for strategy in STRATEGIES:
        if not _rival(rules, strategy):
            _played_out[rules, strategy] = yield from play_all(rules, strategy)


def standings(records: Records, board: str, this_run: Sequence[int]) -> list[Standing]:
    rules = board_named(board)
    bests = (dict(saved_program(records, name).best).get(board) for name in EXERCISES)
    best = min([this_run, *filter(None, bests)], key=total_of)
    runs = [
        (_("This run"), this_run, False),
        (_("Your best"), best, False),
        (_("Random"), _rival(rules, RANDOM), True),
        *((_(OPPONENTS[name].name), _rival(rules, name), False) for name in STRATEGIES),
    ]
    # Every chart has the same columns, so that they can be compared down the page.
    columns = max(len(lengths) for _name, lengths, _varies in runs)
    return [_standing(rules, *run, columns) for run in runs]


def _rival(rules: Rules, name: str) -> Lengths:
    tabled = tabled_at_random(rules) if name == RANDOM else tabled_lengths(rules, name)
    return tabled or _played_out.get((rules, name), [])


def _standing(
    rules: Rules, name: str, lengths: Sequence[int], varies: bool, columns: int
) -> Standing:
    """One that varies has played every secret many times, and shows what one time is like."""
    if not lengths:
        return Standing(name=name, figures=[], chart=Chart(caption=name, bars=[]))
    rounds = sum(lengths) / Position(rules).count if varies else 1
    total, average = total_of(lengths) / rounds, total_of(lengths) / sum(lengths)
    figures = [number(total), number(average, 3), number(len(lengths))]
    if varies:
        figures = ["≈" + number(float(f"{total:.3g}")), "≈" + number(average, 2), "–"]
    padded = [*lengths, *[0] * columns][:columns]
    bars = [bar(number(n), names.guesses(n), round(g / rounds)) for n, g in enumerate(padded, 1)]
    return Standing(name=name, figures=figures, chart=Chart(caption=name, bars=bars))
