from codebreaker.school.exercises import Exercise, Step
from codebreaker.text.catalogue import N_

_TO_FINISH = """\
def all_codes(colours):
    found = []
    for first in colours:
        {}
    return found


def answers(guess, codes):
    found = []
    for code in codes:
        {}
    return found


def three_exact(guess, codes):
    found = []
    for code in codes:
        {}
    return found


def changed_by_swap(score, guess, codes):
    found = []
    for code in codes:
        {}
    return found
"""

_LOOPS = (
    """for second in colours:
            for third in colours:
                for fourth in colours:
                    found.append(first + second + third + fourth)""",
    """answer = score(guess, code)
        if answer not in found:
            found.append(answer)""",
    """exact, partial = score(guess, code)
        if exact == 3:
            found.append(code)""",
    """if score(guess, code) != score(code, guess):
            found.append(code)""",
)


def _finished_up_to(steps: int) -> str:
    return _TO_FINISH.format(*_LOOPS[:steps], *["..."] * len(_LOOPS))


_CODES = Step(
    N_("Codes"),
    (
        N_("How many codes are there? Let your program find out."),
        N_('Make `all_codes` list every code of four pegs from `colours`, such as `"123456"`.'),
    ),
    (
        N_("Use four loops, one inside another: one for each hole."),
        N_("In the innermost, write `found.append(first + second + third + fourth)`."),
    ),
    _finished_up_to(1),
)

_ANSWERS = Step(
    N_("Answers"),
    (
        N_("How many different answers are there?"),
        N_("Make `answers` list each answer that `guess` gets from the `codes`, once only."),
    ),
    (N_("Work out `answer = score(guess, code)`, and add it only `if answer not in found:`."),),
    _finished_up_to(2),
)

_THREE_EXACT = Step(
    N_("Three exact"),
    (
        N_("Can an answer be three exact and one partial?"),
        N_("Make `three_exact` list the codes that give `guess` three exact pegs."),
    ),
    (N_("Get `exact, partial = score(guess, code)`, and add the code `if exact == 3:`."),),
    _finished_up_to(3),
    example=("1235", "1234"),
)

_SWAP = Step(
    N_("Swap"),
    (
        N_("Does the answer change if the guess and the secret swap places?"),
        N_(
            "Make `changed_by_swap` list the codes for which it does. The lab tries it with the "
            "true `score`, and with a faulty one."
        ),
    ),
    (N_("Add the code `if score(guess, code) != score(code, guess):`."),),
    _finished_up_to(4),
)

EXERCISE = Exercise(
    N_("Find things out"),
    _finished_up_to(0),
    (_CODES, _ANSWERS, _THREE_EXACT, _SWAP),
    functions=("all_codes",),
    given=("score", "CODES", "show"),
    is_strategy=False,
)
