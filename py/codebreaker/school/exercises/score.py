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
            "Try counting colour by colour."
        ),
    ),
    (
        N_(
            '`guess.count("1")` counts the Reds in the guess. '
            '`min(guess.count("1"), secret.count("1"))` is how many Reds score.'
        ),
        N_(
            'Take out your `elif`. After the loop, write a second one: `for colour in "123456":`. '
            "In it, add up `min(guess.count(colour), secret.count(colour))`."
        ),
        N_(
            "That sum includes the exact pegs. "
            "After the loop, take `exact` away from it to get `partial`."
        ),
    ),
    """\
def score(guess, secret):
    exact = 0
    for hole in range(4):
        if guess[hole] == secret[hole]:
            exact = exact + 1
    shared = 0
    for colour in "123456":
        shared = shared + min(guess.count(colour), secret.count(colour))
    return exact, shared - exact
""",
    example=("1124", "1211"),
)

EXERCISE = Exercise(
    N_("Score a guess"),
    _STARTER,
    (_EXACT, _PARTIAL, _REPEATS),
    given=(),
    start="",
    is_strategy=False,
)
