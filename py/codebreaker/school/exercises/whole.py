from codebreaker.school.exercises import Exercise, Step
from codebreaker.text.catalogue import N_

_TO_FINISH = """\
CODES = []
for first in "123456":
    {}


def crack():
    print("Think of a secret, and I will find it.")
    left = CODES
    for turn in range(10):
        guess = left[0]
        print("I guess", guess)
        typed = input("Exact and partial, such as 1 2: ")
        exact, partial = typed.replace(",", " ").split()
        answer = (int(exact), int(partial))
        {}{slip}


def main():
    play(new_secret())
    {}
"""

_PARTS = (
    """for second in "123456":
        for third in "123456":
            for fourth in "123456":
                CODES.append(first + second + third + fourth)""",
    """if answer == (4, 0):
            return
        left = keep(left, guess, answer)""",
    "crack()",
)
_SLIP = """
        if len(left) == 0:
            print("That is impossible.")
            return"""


def _finished_up_to(steps: int) -> str:
    slip = _SLIP if steps > len(_PARTS) else ""
    return _TO_FINISH.format(*_PARTS[:steps], *["..."] * len(_PARTS), slip=slip)


_CODES = Step(
    N_("Codes"),
    (
        N_(
            "Here the lab gives you nothing. The program starts with your own functions from "
            "exercises 1 to 3, so pass those first."
        ),
        N_("Below them, fill `CODES` with every code."),
    ),
    (
        N_("Use four loops, one inside another: one for each hole."),
        N_("In the innermost, write `CODES.append(first + second + third + fourth)`."),
    ),
    _finished_up_to(1),
)

_CRACK = Step(
    N_("Crack"),
    (
        N_(
            "In `crack`, the computer guesses. It prints a guess, and then asks for the answer as "
            "two numbers with a space between."
        ),
        N_("Make it stop at `4 0`, and otherwise learn from the answer. It has ten guesses."),
    ),
    (
        N_("Write `if answer == (4, 0):` and, under it, `return`."),
        N_("After that, `left = keep(left, guess, answer)` drops the codes that do not fit."),
    ),
    _finished_up_to(2),
)

_BOTH = Step(
    N_("Both"),
    (N_("Make `main` play your game, and then let the computer guess. Press Play to try it."),),
    (N_("In `main`, call `crack()` after `play`."),),
    _finished_up_to(3),
)

_SLIPS = Step(
    N_("Slips"),
    (
        N_("People make slips, and then no code fits all their answers."),
        N_("As soon as that happens, make `crack` print a line with `impossible` in it, and stop."),
    ),
    (N_("Just after `keep`, write `if len(left) == 0:`. Under it, print and `return`."),),
    _finished_up_to(4),
)

EXERCISE = Exercise(
    N_("Put it together"),
    _finished_up_to(0),
    (_CODES, _CRACK, _BOTH, _SLIPS),
    functions=("crack",),
    given=(),
    start="main()",
    is_strategy=False,
    begins_with=(("score", ("score",)), ("game", ("new_secret", "play")), ("keep", ("keep",))),
)
