from collections.abc import Iterator

from codebreaker.school.checks.strategy import is_off_normal, total_over_every_secret
from codebreaker.school.exercises.own import CLEARLY_UNDER_RANDOM
from codebreaker.school.sandbox.checking import Checking
from codebreaker.solver.totals import tabled_lengths, total_of
from codebreaker.text.catalogue import _


def check(checking: Checking) -> Iterator[str]:
    if is_off_normal(checking):
        return
    total = total_over_every_secret(checking)
    steps = {
        CLEARLY_UNDER_RANDOM: _("It beats Random."),
        total_of(tabled_lengths(checking.helpers.rules, "knuth")): _(
            "{total} guesses beats Careful.", total=total
        ),
    }
    for target, praise in steps.items():
        if total >= target:
            checking.say_too(
                _(
                    "It found every secret, in {total} guesses. Can you get under {target}?",
                    total=total,
                    target=target,
                )
            )
            return
        yield praise
