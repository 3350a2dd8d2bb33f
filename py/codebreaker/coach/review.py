"""Review: what each guess was worth, in numbers and in a sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.coach.judge import FULL_MARKS, Judge, Verdict, luck
from codebreaker.position import Position
from codebreaker.rules import Code, Row
from codebreaker.words import counted, numbered
from codebreaker.work import Work

STRONG, GOOD = 90, 70
_RATINGS = ((STRONG, "Strong"), (GOOD, "Good"), (45, "Fair"), (1, "Weak"), (0, "Wasted"))
_MOST_REMEMBERED = 64


class Appraisal(NamedTuple):
    before: Position
    row: Row
    skill: int
    luck: float
    best: Code
    is_exact: bool
    sentence: str

    @property
    def rating(self) -> str:
        if self.skill == FULL_MARKS:
            return "Best" if self.is_exact else "Best found"
        return next(word for least, word in _RATINGS if self.skill >= least)


# A review is asked for again each time it grows by a row.
remembered: dict[tuple[Position, Row], Appraisal] = {}


def appraise(before: Position, row: Row) -> Work[Appraisal]:
    if appraisal := remembered.get((before, row)):
        return appraisal
    judge = Judge(before)
    verdict = yield from judge.verdict(row.guess)
    if len(remembered) >= _MOST_REMEMBERED:
        remembered.clear()
    appraisal = remembered[before, row] = Appraisal(
        before,
        row,
        verdict.skill,
        luck(before.groups(row.guess), row.answer, before.rules.pegs),
        verdict.best,
        judge.is_exact,
        _why(before, row.guess, verdict),
    )
    return appraisal


def average_skill(appraisals: Sequence[Appraisal]) -> int:
    return sum(appraisal.skill for appraisal in appraisals) // len(appraisals)


def luck_words(guesses_saved: float) -> str:
    tenths = round(guesses_saved * 10)
    if not tenths:
        return "even"
    return f"{'saved' if tenths > 0 else 'cost'} {abs(tenths) / 10:.1f} guesses"


def summary(appraisals: Sequence[Appraisal], whose: str, with_luck: bool) -> str:
    """The game in three sentences. The turning point is the worst slip, or else the best row."""
    sentences = [f"{whose} skill was {average_skill(appraisals)} out of {FULL_MARKS}."]
    if with_luck:
        words = luck_words(sum(appraisal.luck for appraisal in appraisals))
        sentences.append("Luck was even." if words == "even" else f"Luck {words}.")
    # A guess that won was no slip, however unlikely it was to.
    turn = min(appraisals, key=lambda a: (a.row.answer.exact == len(a.row.guess), a.skill))
    if turn.skill < GOOD and turn.row.answer.exact < len(turn.row.guess):
        why = "where a better guess would have helped most"
    else:
        turn = max(appraisals, key=lambda a: a.before.count / a.before.after(a.row).count)
        left = turn.before.after(turn.row).count
        why = f"which cut {counted(turn.before.count, 'code')} to {left:,}"
    sentences.append(f"The turning point was row {len(turn.before.rows) + 1}, {why}.")
    return " ".join(sentences)


def _why(before: Position, guess: Code, verdict: Verdict) -> str:
    possible = before.allows(guess)
    against = before.rows_against(guess)[:1]
    misfit = f"does not fit {numbered('row', against)}" if against else "could not be the secret"
    if before.count == 1:
        only = "Only one code was left"
        return f"{only}, and this was it." if possible else f"{only}, but this guess {misfit}."
    if before.rows_left == 1:
        last = "On the last row you need a guess that can be the secret"
        return f"{last}, and this one could." if possible else f"{last}, and this one {misfit}."

    sizes = _sizes(before, guess)
    leaves = f"leaves at most {max(sizes):,} of the {before.count:,} codes"
    if max(sizes) == 1:
        leaves = f"tells all {before.count} codes apart"
    if len(sizes) == 1:
        return "Every code left gives this guess the same answer, so it could teach nothing."
    if verdict.skill < GOOD or verdict.risks_the_game:
        return _what_was_better(before, guess, verdict, misfit)
    if not before.rows:
        return f"A sound opening: whatever the answer, it {leaves}."
    if possible and before.count == 2:
        return "Two codes were left, and playing one of them is the best anyone can do."
    if possible:
        praise = "Well chosen" if verdict.skill >= STRONG else "A good try"
        return f"{praise}: it could be the secret, and it {leaves}."
    return f"Clever: it could not be the secret, but it {leaves}."


def _what_was_better(before: Position, guess: Code, verdict: Verdict, misfit: str) -> str:
    sizes, best_sizes = _sizes(before, guess), _sizes(before, verdict.best)
    if max(sizes) > max(best_sizes):
        better = (
            f"leaves at most {max(best_sizes):,}" if max(best_sizes) > 1 else "tells them all apart"
        )
        return (
            f"This could leave {max(sizes):,} of the {before.count:,} codes, "
            f"but the better guess {better}."
        )
    if len(sizes) < len(best_sizes):
        return (
            f"This splits the codes into {len(sizes)} groups, "
            f"but the better guess makes {len(best_sizes)}, so its answer tells you more."
        )
    if before.allows(verdict.best) and not before.allows(guess):
        return f"This splits the codes well but {misfit}, while the better guess could win at once."
    if verdict.risks_the_game:
        return (
            f"With only {counted(before.rows_left, 'row')} left, the better guess wins more often."
        )
    return "The better guess leaves groups that take fewer guesses to finish."


def _sizes(position: Position, guess: Code) -> list[int]:
    return [size for size in position.groups(guess).values() if size]
