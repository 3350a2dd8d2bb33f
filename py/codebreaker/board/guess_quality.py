"""What is said about a guess's worth."""

from codebreaker.coach.review import Appraisal, Mark, Played
from codebreaker.core.position import Position
from codebreaker.core.rules import Code
from codebreaker.text import names
from codebreaker.text.catalogue import N_, Text, _, ngettext, number, percent, sentences

_MARKS: dict[Mark, str] = {
    "best": N_("Best"),
    "good": N_("Good"),
    "slip": N_("Slip"),
    "mistake": N_("Mistake"),
    "wasted": N_("Wasted"),
}


def verdict(appraisal: Appraisal) -> Text:
    return _(_MARKS[appraisal.mark])


def luck(guesses_saved: float) -> Text:
    if not (tenths := round(guesses_saved * 10)):
        return _("Even")
    guesses = number(abs(tenths) / 10, 1)
    return (
        _("{guesses} saved", guesses=guesses)
        if tenths > 0
        else _("{guesses} lost", guesses=guesses)
    )


def split(position: Position, guess: Code) -> Text:
    sizes = _sizes(position, guess)
    return ngettext(
        "{n} group, of {most}", "{n} groups, the largest {most}", len(sizes), most=max(sizes)
    )


def rating(appraisal: Appraisal) -> Text:
    """Of a guess that has not been played."""
    before, guess = appraisal.before, appraisal.guess
    return sentences(
        _(
            "{verdict}. Guesses lost: {lost}.",
            verdict=verdict(appraisal),
            lost=number(appraisal.lost, 2),
        ),
        _("It could be the secret.") if before.allows(guess) else _("It cannot be the secret."),
        _leaves(before, guess),
    )


def moment(played: Played) -> Text:
    appraisal = played.appraisal
    before, row = appraisal.before, names.row(len(appraisal.before.rows))
    if appraisal.is_sound or played.row.answer.exact == before.rules.pegs:
        return _(
            "Row {row} mattered most: it cut the codes left from {before} to {after}.",
            row=row,
            before=before.count,
            after=played.left,
        )
    return _(
        "Row {row} mattered most: {code} would have been better.",
        row=row,
        code=names.code(appraisal.best),
    )


def why(appraisal: Appraisal) -> Text:
    before, guess = appraisal.before, appraisal.guess
    possible, odds = before.allows(guess), _odds(appraisal)
    if before.count == 1:
        only = _("Only one code was left.")
        return sentences(only, _("This was it.") if possible else _misfit(before, guess))
    if before.rows_left == 1:
        last = _("On the last row you need a guess that can be the secret.")
        return sentences(last, _("This one could.") if possible else _misfit(before, guess), odds)
    if appraisal.mark == "wasted":
        return sentences(
            _("Every code left gives this guess the same answer, so it could teach nothing."), odds
        )
    if not appraisal.is_sound:
        return sentences(_what_was_better(appraisal), odds)
    if possible and before.count == 2:
        praise = _("Two codes were left, and playing one of them is the best anyone can do.")
        return sentences(praise, odds)
    if not before.rows:
        praise = _("A sound opening.")
    elif possible:
        praise = _("Well chosen: it could be the secret.")
    else:
        praise = _("It could not be the secret, but it asks a good question.")
    better = _what_was_better(appraisal) if appraisal.mark == "good" else ""
    return sentences(praise, better or _leaves(before, guess), odds)


def _odds(appraisal: Appraisal) -> str:
    chance, best = percent(appraisal.chance), percent(appraisal.best_chance)
    if appraisal.risks_the_game:
        return _(
            "Your chance of winning was {chance}, and could have been {best}.",
            chance=chance,
            best=best,
        )
    if appraisal.best_chance < 1:
        return _("Rows were short: your chance of winning was {chance}.", chance=chance)
    return ""


def _leaves(before: Position, guess: Code) -> Text:
    return ngettext(
        "It leaves at most {most} of {n} code.",
        "It leaves at most {most} of {n} codes.",
        before.count,
        most=max(_sizes(before, guess)),
    )


def _misfit(before: Position, guess: Code) -> Text:
    for index in before.rows_against(guess):
        return _("This guess does not fit row {row}.", row=names.row(index))
    return _("This guess could not be the secret.")


def _what_was_better(appraisal: Appraisal) -> Text:
    before, guess, best = appraisal.before, appraisal.guess, appraisal.best
    sizes, best_sizes = _sizes(before, guess), _sizes(before, best)
    if max(sizes) > max(best_sizes):
        return ngettext(
            "This could leave {n} code, but the better guess leaves at most {most}.",
            "This could leave {n} codes, but the better guess leaves at most {most}.",
            max(sizes),
            most=max(best_sizes),
        )
    if len(sizes) < len(best_sizes):
        return _("The better guess makes more groups, so its answer tells you more.")
    if before.allows(best) and not before.allows(guess):
        return sentences(_misfit(before, guess), _("The better guess could win at once."))
    if appraisal.risks_the_game:
        return _("With so few rows left, the better guess wins more often.")
    return _("The better guess leaves groups that take fewer guesses to finish.")


def _sizes(position: Position, guess: Code) -> list[int]:
    return [size for size in position.groups(guess).values() if size]
