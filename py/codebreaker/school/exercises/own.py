from codebreaker.school.exercises import Exercise, Step
from codebreaker.text.catalogue import N_

CLEARLY_UNDER_RANDOM = 5900
"""Random's totals scatter by about 40, so luck alone very seldom gets this low."""

_FIGURES = (("random", 6010), ("target", CLEARLY_UNDER_RANDOM), ("careful", 5801), ("least", 5625))

_STARTER = """\
import random


def choose(history, left):
    return random.choice(left)
"""

_BEAT_RANDOM = Step(
    N_("Beat Random"),
    (
        N_("Write any `choose(history, left)` you like."),
        N_(
            "Over all the secrets on Normal, Random takes about {random} guesses. "
            "Get under {target}."
        ),
    ),
    (N_("Start from your minimax program. Does it matter which guess comes first?"),),
    """\
def choose(history, left):
    if len(history) == 0:
        return "1122"
    return min(left, key=lambda guess: max(map(len, groups(guess, left).values())))
""",
)

_BEAT_CAREFUL = Step(
    N_("Beat Careful"),
    (
        N_("Careful uses minimax, and takes {careful} guesses. Beat that!"),
        N_("No strategy can take fewer than {least}. How near can you get?"),
    ),
    (
        N_("Careful looks only at the largest group. All the other groups matter too."),
        N_("Try the guess that makes the most groups, or the least sum of squared group sizes."),
        N_("To get nearer still, play out your best few guesses to the end, and compare totals."),
    ),
    """\
def choose(history, left):
    if len(left) <= 2:
        return left[0]
    others = sorted(set(CODES) - set(left))
    return max(left + others, key=lambda guess: len(groups(guess, left)))
""",
)

EXERCISE = Exercise(
    N_("Your own strategy"),
    _STARTER,
    (_BEAT_RANDOM, _BEAT_CAREFUL),
    functions=("choose",),
    figures=_FIGURES,
)
