from codebreaker.school.exercises import Exercise, Step
from codebreaker.text.catalogue import N_

_STARTER = """\
def choose(history, left):
    if len(history) == 0:
        return ...
    return ...
"""

_OPEN = Step(
    N_("First guess"),
    (
        N_("Now your program is the player. The lab calls `choose` for each guess."),
        N_(
            "`history` lists the rows played, so at first it is empty. Then return two pairs, "
            'such as `"1122"`.'
        ),
    ),
    (N_('Write `"1122"`, with its quotes, in place of the first `...`.'),),
    """\
def choose(history, left):
    if len(history) == 0:
        return "1122"
    return ...
""",
    example=("3632", "1122"),
)

_GO_ON = Step(
    N_("Next guesses"),
    (
        N_("`left` lists the codes that still fit. After the first guess, return any one of them."),
        N_("Run plays every secret, and adds up the guesses."),
    ),
    (N_("`left[0]` is the first code left. Does `left[-1]`, the last, do better?"),),
    """\
def choose(history, left):
    if len(history) == 0:
        return "1122"
    return left[0]
""",
    example=("1344", "1122", "1333", "1344"),
)

EXERCISE = Exercise(N_("Break a code"), _STARTER, (_OPEN, _GO_ON), functions=("choose",))
