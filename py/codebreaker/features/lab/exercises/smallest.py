from codebreaker.core.position import Position
from codebreaker.core.rules import Code, Refusal, valid_rows
from codebreaker.core.work import finish
from codebreaker.features.lab.checking import Checking, pegs
from codebreaker.features.lab.exercises import Exercise
from codebreaker.features.lab.exercises.rule import follows
from codebreaker.features.lab.tournament import Asked
from codebreaker.solver.minimax import smallest_largest_group
from codebreaker.solver.splitter import Splitter
from codebreaker.text.catalogue import N_, _

_STARTER = """\
def largest_group(guess, left):
    ...


def choose(history, left):
    if len(left) <= 2:
        return left[0]
    best = left[0]
    for guess in CODES:
        ...
    return best
"""

_SOLUTION = """\
def largest_group(guess, left):
    return max(map(len, groups(guess, left).values()))


def choose(history, left):
    least = len(left) + 1
    for guess in left + CODES:
        size = largest_group(guess, left)
        if size < least:
            best, least = guess, size
        if least == 1:
            break
    return best
"""


def _check(checking: Checking) -> tuple[bool, str]:
    rules = checking.helpers.rules

    def check_choice(asked: Asked, guess: Code) -> None:
        position = Position(rules, valid_rows(rules, asked.rows))
        best, least = finish(smallest_largest_group(Splitter(position)))
        if (largest := max(position.groups(guess).values())) > least:
            wrong = Refusal(
                "Not yet: here your guess’s largest group is {largest}, and it could be {least}.",
                largest=largest,
                least=least,
            )
            raise checking.fail(wrong, pegs(_("Expected, say"), best), pegs(_("Got"), guess))

    praise = _("Passed! That is Knuth’s method. Careful uses it, and on a tie prefers a code left.")
    return follows(checking, check_choice, praise)


EXERCISE = Exercise(
    N_("Make the groups small"),
    (
        N_(
            "A guess splits the codes left into groups, one for each answer. "
            "`groups(guess, left)` gives them as a dictionary, from each answer to its codes."
        ),
        N_(
            "Try every guess in `CODES`, even those that cannot be the secret. "
            "Return the one whose largest group is smallest."
        ),
    ),
    _STARTER,
    (
        N_("Loop over `groups(guess, left).values()`, and return the greatest `len`."),
        N_("In `choose`, remember the best guess so far and the size of its largest group."),
        N_("On a tie, prefer a guess that is in `left`: it might win at once."),
    ),
    _SOLUTION,
    _check,
)
