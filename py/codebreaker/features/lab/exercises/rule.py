"""Check that a strategy follows a rule in every position that it reaches."""

from collections.abc import Callable

from codebreaker.core.rules import LEVELS, Code
from codebreaker.features.lab.checking import Checking
from codebreaker.features.lab.tournament import Asked
from codebreaker.text.catalogue import _


def follows(
    checking: Checking, check_choice: Callable[[Asked, Code], None], praise: str
) -> tuple[bool, str]:
    tournament = checking.play_every_secret()
    if checking.helpers.rules != LEVELS["normal"]:
        return False, _("It found every secret. The checks run on Normal.")
    choices = [
        (Asked(rows, tournament.codes_left(rows)), guess)
        for rows, guess in sorted(tournament.choices_in(checking.games))
    ]
    # The simplest position at fault is the one to show.
    for asked, guess in sorted(choices, key=lambda c: (len(c[0].rows), len(c[0].left))):
        checking.look_at(asked)
        check_choice(asked, guess)
    return True, praise
