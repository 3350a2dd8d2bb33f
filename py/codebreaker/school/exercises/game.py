from codebreaker.school.exercises import Exercise, Step
from codebreaker.text.catalogue import N_

_STARTER = """\
import random


def new_secret():
    secret = ""
    ...
    return secret


def play(secret):
    guess = input("Your guess: ")
    ...
"""

_NEW_SECRET = """\
import random


def new_secret():
    secret = ""
    for hole in range(4):
        secret = secret + random.choice("123456")
    return secret


"""

_SECRET = Step(
    N_("Secret"),
    (
        N_('Make `new_secret` return a random code, such as `"3631"`. Colours may repeat.'),
        N_('`random.choice("123456")` picks one colour, and `+` joins it to others.'),
    ),
    (
        N_("`for hole in range(4):` does the lines under it four times."),
        N_('Under it, write `secret = secret + random.choice("123456")`.'),
    ),
    _NEW_SECRET
    + """\
def play(secret):
    guess = input("Your guess: ")
    ...
""",
)

_ANSWER = Step(
    N_("Answer"),
    (
        N_(
            "In `play`, `input` waits for a guess of four digits. Print its answer in just these "
            "words: `1 exact, 2 partial`."
        ),
        N_("`score(guess, secret)` is ready for you to use. Press Play to try your game."),
    ),
    (
        N_("`exact, partial = score(guess, secret)` gives you the two numbers."),
        N_('Then `print(exact, "exact,", partial, "partial")` shows them.'),
    ),
    _NEW_SECRET
    + """\
def play(secret):
    guess = input("Your guess: ")
    exact, partial = score(guess, secret)
    print(exact, "exact,", partial, "partial")
""",
    example=("3631", "1136"),
)

_AGAIN = Step(
    N_("Go on"),
    (
        N_("Let the player guess at least three times. When a guess is the secret, stop."),
        N_("Until the game is over, ask for nothing but guesses, and keep the secret hidden."),
        N_("The rest is up to you. You could draw the board, or give five lives."),
    ),
    (
        N_("Put `for turn in range(10):` first in `play`, and move your lines in under it."),
        N_("End the loop with `if guess == secret:` and, under that, `return`."),
    ),
    _NEW_SECRET
    + """\
def play(secret):
    for turn in range(10):
        guess = input("Your guess: ").strip()
        if guess in CODES:
            exact, partial = score(guess, secret)
            print(exact, "exact,", partial, "partial")
        if guess == secret:
            return
    print("The secret was", secret)
""",
    example=("3631", "1136", "3631"),
)

EXERCISE = Exercise(
    N_("Write the game"),
    _STARTER,
    (_SECRET, _ANSWER, _AGAIN),
    functions=("new_secret",),
    given=("score", "CODES", "show"),
    start="play(new_secret())",
    is_strategy=False,
)
