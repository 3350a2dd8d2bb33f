"""What is said about a guess's worth."""

from collections import Counter
from collections.abc import Sequence

from codebreaker.coach.review import Appraisal, Mark, Played
from codebreaker.core.position import Position
from codebreaker.core.rules import Code
from codebreaker.text import names
from codebreaker.text.catalogue import N_, Text, _, all_of, ngettext, number, percent, sentences

_MARKS: dict[Mark, str] = {
    "best": N_("Best"),
    "good": N_("Good"),
    "slip": N_("Slip"),
    "mistake": N_("Mistake"),
    "wasted": N_("Wasted"),
}
_A_LITTLE_LUCK, _MUCH_LUCK = 0.3, 1.0
"""In guesses saved or lost over a game."""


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


def summary(rows: Sequence[Played]) -> Text:
    marks = Counter("good" if each.appraisal.is_sound else each.appraisal.mark for each in rows)
    if marks["good"] == len(rows):
        return _("Every guess was good.")
    counted: dict[Mark, Text] = {
        "good": ngettext("{n} good guess", "{n} good guesses", marks["good"]),
        "slip": ngettext("{n} slip", "{n} slips", marks["slip"]),
        "mistake": ngettext("{n} mistake", "{n} mistakes", marks["mistake"]),
        "wasted": ngettext("{n} wasted guess", "{n} wasted guesses", marks["wasted"]),
    }
    return _("{name}.", name=all_of(words for mark, words in counted.items() if marks[mark]))


def luck_in_words(guesses_saved: float) -> Text:
    if abs(guesses_saved) < _A_LITTLE_LUCK:
        return _("Luck hardly mattered.")
    if abs(guesses_saved) < _MUCH_LUCK:
        if guesses_saved > 0:
            return _("The answers were a little lucky.")
        return _("The answers were a little unlucky.")
    return _("The answers were lucky.") if guesses_saved > 0 else _("The answers were unlucky.")


def why(played: Played, mattered_most: bool) -> Text:
    """One sentence, with no figure that only an expert would want."""
    appraisal = played.appraisal
    before, guess = appraisal.before, appraisal.guess
    is_possible = before.allows(guess)
    if not appraisal.is_sound:
        return _what_was_wrong(played)
    if before.count == 1:
        return _("Only one code was left, and this was it.")
    if played.has_won:
        return _("It fitted every row, and it won.") if before.rows else _("A win at once!")
    if mattered_most:
        return _(
            "It cut the codes left from {before} to {after}.",
            before=before.count,
            after=played.left,
        )
    if not before.rows:
        return _("A good first guess.")
    if is_possible and before.count == 2:
        return _("Two codes were left, and you tried one. No one can do better.")
    if is_possible:
        return _("Well chosen: it could be the secret.")
    return _("It could not be the secret, but it asks a good question.")


def better(appraisal: Appraisal) -> Text:
    """Empty for a guess that was good enough."""
    before, code = appraisal.before, names.code(appraisal.best)
    if appraisal.is_sound:
        return Text()
    if before.count == 1:
        return _("Only one code was left: {code}.", code=code)
    if before.allows(appraisal.best) and not before.allows(appraisal.guess):
        return _("{code} fits every earlier row, so it could have won.", code=code)
    return _("{code} would have been better.", code=code)


def sure_win(before: Position, guess: Code) -> Text:
    return ngettext(
        "You missed a sure win in two: {code} tells the {n} code left apart.",
        "You missed a sure win in two: {code} tells all {n} codes left apart.",
        before.count,
        code=names.code(guess),
    )


def in_numbers(appraisal: Appraisal) -> Text:
    before, guess = appraisal.before, appraisal.guess
    revealed = _("These numbers use the revealed peg too.") if before.reveal else ""
    if before.count == 1:
        return sentences(revealed)
    most, best_most = max(_sizes(before, guess)), max(_sizes(before, appraisal.best))
    if appraisal.mark == "best" or most <= best_most:
        return sentences(_leaves(before, guess), _odds(appraisal), revealed)
    worse = ngettext(
        "This could leave {n} code, but the better guess leaves at most {most}.",
        "This could leave {n} codes, but the better guess leaves at most {most}.",
        most,
        most=best_most,
    )
    return sentences(worse, _odds(appraisal), revealed)


def _what_was_wrong(played: Played) -> Text:
    appraisal = played.appraisal
    before, guess, best = appraisal.before, appraisal.guess, appraisal.best
    sizes, best_sizes = _sizes(before, guess), _sizes(before, best)
    if played.has_won:
        return _("It won, but it was a gamble.")
    if appraisal.mark == "wasted" and before.count > 1:
        return _("Every code left gives this guess the same answer, so it tells you nothing.")
    ruled_out = "".join(row.guess for row in before.rows if not sum(row.answer))
    if set(guess) & set(ruled_out) or (before.allows(best) and not before.allows(guess)):
        return _why_it_could_not_win(before, guess)
    if appraisal.risks_the_game:
        return _("It was too risky with so few rows left.")
    if max(sizes) > max(best_sizes):
        return _("With bad luck, this guess leaves too many codes.")
    if len(sizes) < len(best_sizes):
        return _("It has too few possible answers to tell you much.")
    return _("It leaves codes that are hard to tell apart.")


def _why_it_could_not_win(before: Position, guess: Code) -> Text:
    """The plainest reason: a colour that scored nothing, a peg known to be misplaced, any row."""
    against = [(names.row(index), before.rows[index]) for index in before.rows_against(guess)]
    for row, (earlier, answer) in against:
        if not sum(answer):
            peg = names.peg(next(colour for colour in guess if colour in earlier))
            return _("This could not win: row {row} had ruled out {peg}.", row=row, peg=peg)
    for row, (earlier, answer) in against:
        for hole, colour in enumerate(guess):
            if not answer.exact and colour == earlier[hole]:
                return _(
                    "This could not win: row {row} had ruled out {peg} in hole {hole}.",
                    row=row,
                    peg=names.peg(colour),
                    hole=names.hole(hole),
                )
    if against:
        return _("This could not win: it does not fit row {row}.", row=against[0][0])
    return _("This guess could not be the secret.")


def _odds(appraisal: Appraisal) -> str:
    chance, best = percent(appraisal.chance), percent(appraisal.best_chance)
    if appraisal.risks_the_game:
        return _(
            "Your chance of winning was {chance}, and could have been {best}.",
            chance=chance,
            best=best,
        )
    if appraisal.best_chance < 1:
        return _("Few rows were left: your chance of winning was {chance}.", chance=chance)
    return ""


def _leaves(before: Position, guess: Code) -> Text:
    return ngettext(
        "It leaves at most {most} of {n} code.",
        "It leaves at most {most} of {n} codes.",
        before.count,
        most=max(_sizes(before, guess)),
    )


def _sizes(position: Position, guess: Code) -> list[int]:
    return [size for size in position.groups(guess).values() if size]
