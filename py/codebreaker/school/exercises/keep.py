from codebreaker.school.exercises import Exercise, Step
from codebreaker.text.catalogue import N_

_STARTER = """\
def keep(codes, guess, answer):
    left = []
    for code in codes:
        ...
    return left


print(len(keep(CODES, "1122", (0, 0))))
"""

_COLLECT = Step(
    N_("Collect"),
    (
        N_("`codes` is a list of codes that might be the secret. `left` starts as an empty list."),
        N_("First, put every code into `left`. `left.append(code)` adds one to the end."),
    ),
    (N_("Write `left.append(code)` in place of the `...`, lined up just as the dots are."),),
    """\
def keep(codes, guess, answer):
    left = []
    for code in codes:
        left.append(code)
    return left
""",
)

_CHOOSE = Step(
    N_("Sift"),
    (
        N_("A code fits if, as the secret, it would have given `guess` this very `answer`."),
        N_(
            'Add only the codes that fit. After `"1122"` gets `(0, 0)`, 256 should be left, '
            "and this is one."
        ),
    ),
    (
        N_("Pretend that `code` is the secret. `score(guess, code)` is the answer it would give."),
        N_("Put `if score(guess, code) == answer:` above the line that adds the code."),
    ),
    """\
def keep(codes, guess, answer):
    left = []
    for code in codes:
        if score(guess, code) == answer:
            left.append(code)
    return left
""",
    example=("3456", "1122"),
)

EXERCISE = Exercise(
    N_("Keep the codes that fit"),
    _STARTER,
    (_COLLECT, _CHOOSE),
    functions=("keep",),
    given=("score", "CODES", "show"),
    is_strategy=False,
)
