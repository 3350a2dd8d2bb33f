from codebreaker.school.exercises import Exercise, Step
from codebreaker.text.catalogue import N_

_CHOOSE_TO_FINISH = """\
def choose(history, left):
    best = left[0]
    for guess in left:
        ...
    return best
"""

_STARTER = f"""\
def largest_group(guess, left):
    largest = 0
    for group in groups(guess, left).values():
        ...
    return largest


{_CHOOSE_TO_FINISH}"""

_LARGEST_GROUP = """\
def largest_group(guess, left):
    return max(map(len, groups(guess, left).values()))


"""

_CHOOSE = """\
def choose(history, left):
    least = len(left) + 1
    for guess in {guesses}:
        size = largest_group(guess, left)
        if size < least:
            best, least = guess, size
        if least == 1:
            break
    return best
"""

_MEASURE = Step(
    N_("Groups"),
    (
        N_(
            "A guess splits the codes left into groups, one for each answer. If you are unlucky, "
            "the secret is in the largest."
        ),
        N_("Make `largest_group` return how many codes the largest group has."),
    ),
    (
        N_("Each `group` is a list of codes, and `len(group)` is its size."),
        N_("If that is more than `largest`, set `largest` to it."),
    ),
    _LARGEST_GROUP + _CHOOSE_TO_FINISH,
)

_MINIMAX = Step(
    N_("Minimax"),
    (
        N_("In `choose`, return the code in `left` whose largest group is smallest."),
        N_("That is called minimax: it makes the worst case as good as it can be."),
    ),
    (
        N_("Remember two things: the best guess so far, and the size of its largest group."),
        N_("When a guess has a smaller largest group than that, change both."),
    ),
    _LARGEST_GROUP + _CHOOSE.format(guesses="left"),
)

_EVERY_CODE = Step(
    N_("Every code"),
    (
        N_("A code that cannot be the secret can still be the best guess. Try all of `CODES` too."),
        N_("On a tie, prefer a guess that is in `left`: it might win at once."),
    ),
    (N_("`left + CODES` is one list, with the codes left first."),),
    _LARGEST_GROUP + _CHOOSE.format(guesses="left + CODES"),
    is_extra=True,
)

EXERCISE = Exercise(
    N_("Make the groups small"),
    _STARTER,
    (_MEASURE, _MINIMAX, _EVERY_CODE),
    functions=("largest_group", "choose"),
)
