from codebreaker.core.rules import LEVELS
from codebreaker.features.lab.checking import Checking
from codebreaker.features.lab.exercises import Exercise
from codebreaker.solver.totals import tabled_lengths, total_of
from codebreaker.text.catalogue import N_, _

_STARTER = """\
import random


def choose(history, left):
    return random.choice(left)
"""

_SOLUTION = """\
def choose(history, left):
    if len(left) <= 2:
        return left[0]
    others = sorted(set(CODES) - set(left))
    return max(left + others, key=lambda guess: len(groups(guess, left)))
"""


def _check(checking: Checking) -> tuple[bool, str]:
    checking.play_every_secret()
    total = sum(map(len, checking.games))
    if (rules := checking.helpers.rules) != LEVELS["normal"]:
        return False, _("It found every secret, in {total} guesses.", total=total)
    if total < (careful := total_of(tabled_lengths(rules, "knuth"))):
        return True, _("Passed! {total} guesses beats Careful.", total=total)
    return False, _(
        "It found every secret, in {total} guesses. Can you get under {target}?",
        total=total,
        target=careful,
    )


EXERCISE = Exercise(
    N_("Your own strategy"),
    (
        N_(
            "Write any `choose(history, left)` you like. Over all the secrets on Normal, Careful "
            "takes 5,801 guesses. Beat that!"
        ),
        N_("No strategy can take fewer than 5,625. How near can you get?"),
    ),
    _STARTER,
    (
        N_("Careful looks only at the largest group. All the other groups matter too."),
        N_("Try the guess that makes the most groups, or the least sum of squared group sizes."),
        N_("To get nearer still, play out your best few guesses to the end, and compare totals."),
    ),
    _SOLUTION,
    _check,
)
