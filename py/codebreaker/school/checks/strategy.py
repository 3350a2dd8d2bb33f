"""What the checks of strategies share."""

from collections.abc import Iterator
from contextlib import contextmanager

from codebreaker.core.rules import LEVELS, Code
from codebreaker.school.cases import pegs
from codebreaker.school.checks.diagnosis import nothing_returned
from codebreaker.school.mistake import Mistake
from codebreaker.school.prose import as_program
from codebreaker.school.sandbox.checking import Checking
from codebreaker.school.tournament import Asked, NoGuess, choices_in
from codebreaker.text.catalogue import _

Choices = list[tuple[Asked, Code]]


def is_off_normal(checking: Checking) -> bool:
    """On another board every secret is played, but no step is checked."""
    if checking.helpers.rules == LEVELS["normal"]:
        return False
    total = total_over_every_secret(checking)
    said = _(
        "It found every secret, in {total} guesses. The steps are checked on Normal.", total=total
    )
    checking.say_too(said)
    return True


def total_over_every_secret(checking: Checking) -> int:
    with naming_prints(checking):
        checking.play_every_secret()
    return checking.total


def choices_made(checking: Checking) -> Choices:
    """In every game, with the position that has fewest codes left first."""
    with naming_prints(checking):
        tournament = checking.play_every_secret()
    made = sorted({each for game in checking.games for each in choices_in(checking.helpers, game)})
    choices = [(Asked(rows, tournament.codes_left(rows)), guess) for rows, guess in made]
    return sorted(choices, key=lambda choice: (len(choice[0].left), len(choice[0].rows)))


@contextmanager
def naming_prints(checking: Checking) -> Iterator[None]:
    try:
        yield
    except NoGuess:
        if checking.trace().printed:
            raise nothing_returned(as_program("choose"), has_printed=True) from None
        raise


def wrong_at(
    checking: Checking, asked: Asked, mistake: Mistake, better: Code, got: Code
) -> Mistake:
    checking.look_at(asked)
    return checking.fail(mistake, pegs(_("Better"), better), pegs(_("Got"), got))
