from collections.abc import Iterator

from codebreaker.core.rules import Code
from codebreaker.school.checks.strategy import (
    choices_made,
    is_off_normal,
    naming_prints,
    wrong_at,
)
from codebreaker.school.mistake import Mistake
from codebreaker.school.sandbox.checking import CHOOSE, Checking, draw_position
from codebreaker.school.tournament import Asked, legal_guess
from codebreaker.text.catalogue import _


def check(checking: Checking) -> Iterator[str]:
    if is_off_normal(checking):
        return
    choose, start = (
        checking.function(CHOOSE, draw_position),
        Asked((), list(checking.helpers.codes)),
    )
    (opening,) = choose.results([([], start.left)])
    choose.look_at(([], start.left))
    with naming_prints(checking):
        _require_fit(checking, start, legal_guess(checking.helpers, opening, []))
    yield _("It opens with two pairs.")
    for asked, guess in choices_made(checking):
        _require_fit(checking, asked, guess)
    total = checking.total
    yield _("Your program breaks every code, in {total} guesses.", total=total)


def _require_fit(checking: Checking, asked: Asked, guess: Code) -> None:
    if not asked.rows and set(map(guess.count, guess)) != {2}:
        advice = _("When `history` is empty, return two pegs of one colour and two of another.")
        raise wrong_at(checking, asked, Mistake(_("Not two pairs"), advice), "1122", guess)
    if guess not in asked.left:
        advice = _("This guess cannot be the secret. Take one from `left`.")
        mistake = Mistake(_("Not one of the codes left"), advice)
        raise wrong_at(checking, asked, mistake, asked.left[0], guess)
