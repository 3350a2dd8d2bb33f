from codebreaker.core.rules import Code, Refusal
from codebreaker.features.lab.checking import Checking, pegs
from codebreaker.features.lab.exercises import Exercise
from codebreaker.features.lab.exercises.rule import follows
from codebreaker.features.lab.tournament import Asked
from codebreaker.text.catalogue import N_, _

_STARTER = """\
def choose(history, left):
    if len(history) == 0:
        return ...
    return ...
"""

_SOLUTION = """\
def choose(history, left):
    if len(history) == 0:
        return "1122"
    return left[0]
"""


def _check(checking: Checking) -> tuple[bool, str]:
    def check_choice(asked: Asked, guess: Code) -> None:
        if not asked.rows and set(map(guess.count, guess)) != {2}:
            wrong, example = Refusal("Not yet: open with two pairs."), "1122"
        elif guess not in asked.left:
            wrong, example = (
                Refusal("Not yet: this guess is not one of the codes left."),
                asked.left[0],
            )
        else:
            return
        raise checking.fail(wrong, pegs(_("Expected, say"), example), pegs(_("Got"), guess))

    return follows(checking, check_choice, _("Passed! Your program breaks every code."))


EXERCISE = Exercise(
    N_("Break a code"),
    (
        N_(
            "The lab calls `choose` for each guess. `history` lists the rows so far, each as "
            "`(guess, (exact, partial))`. `left` lists the codes that still fit."
        ),
        N_('Open with two pairs, such as `"1122"`. After that, return any code left.'),
        N_("Write your own answers in place of each `...`. Run plays every secret."),
    ),
    _STARTER,
    (
        N_('Before the first guess, `history` is empty. Return `"1122"`, with its quotes.'),
        N_("`left[0]` is the first code left. Does `left[-1]`, the last, do better?"),
    ),
    _SOLUTION,
    _check,
)
