from codebreaker.school.exercises import Exercise, Step
from codebreaker.text.catalogue import N_

_STARTER = """\
def score(guess, secret):
    exact = 0
    partial = 0
    for hole in range(4):
        ...
    return exact, partial


print(score("1211", "1124"))
"""

_EXACT = Step(
    N_("Exact"),
    (
        N_('A code is four digits in quotes, such as `"1356"`. `guess[0]` is its first peg.'),
        N_("A peg is exact if the secret has the same colour in the same hole."),
        N_("In place of the `...`, add 1 to `exact` for each exact peg. Then press Run."),
    ),
    (
        N_("`hole` is 0, then 1, 2 and 3. Compare `guess[hole]` with `secret[hole]`."),
        N_("Write `if guess[hole] == secret[hole]:` and, under it, `exact = exact + 1`."),
    ),
    """\
def score(guess, secret):
    exact = 0
    partial = 0
    for hole in range(4):
        if guess[hole] == secret[hole]:
            exact = exact + 1
    return exact, partial
""",
    example=("1234", "1536"),
)

_PARTIAL = Step(
    N_("Partial"),
    (
        N_("A peg is partial if it is not exact, but the secret has its colour in another hole."),
        N_("Add 1 to `partial` for each. For now, no code repeats a colour."),
    ),
    (
        N_("`guess[hole] in secret` is true if that colour is anywhere in the secret."),
        N_("Put `elif guess[hole] in secret:` after your `if`, so that exact pegs skip it."),
    ),
    """\
def score(guess, secret):
    exact = 0
    partial = 0
    for hole in range(4):
        if guess[hole] == secret[hole]:
            exact = exact + 1
        elif guess[hole] in secret:
            partial = partial + 1
    return exact, partial
""",
    example=("1234", "1425"),
)

_REPEATS = Step(
    N_("Repeats"),
    (
        N_("Now colours may repeat, and no peg may score twice."),
        N_(
            "Here the guess has three Reds and the secret has two, so only two Reds score. "
            "Cross pegs off as they are used."
        ),
    ),
    (
        N_("Before the loop, make two empty lists: `guessed = []` and `spare = []`."),
        N_(
            "Change your `elif` line to `else:`. Under it, keep the pegs that are not exact, with "
            "`guessed.append(guess[hole])` and `spare.append(secret[hole])`."
        ),
        N_(
            "After the loop, write `for peg in guessed:` and, in it, `if peg in spare:`. "
            "Under that, add 1 to `partial`, and cross the peg off with `spare.remove(peg)`."
        ),
    ),
    """\
def score(guess, secret):
    exact = 0
    partial = 0
    guessed = []
    spare = []
    for hole in range(4):
        if guess[hole] == secret[hole]:
            exact = exact + 1
        else:
            guessed.append(guess[hole])
            spare.append(secret[hole])
    for peg in guessed:
        if peg in spare:
            partial = partial + 1
            spare.remove(peg)
    return exact, partial
""",
    example=("1124", "1211"),
)

EXERCISE = Exercise(
    N_("Score a guess"),
    _STARTER,
    (_EXACT, _PARTIAL, _REPEATS),
    functions=("score",),
    given=("show",),
    is_strategy=False,
)
