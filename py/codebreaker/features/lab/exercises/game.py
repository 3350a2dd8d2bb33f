import re
from collections.abc import Callable
from contextlib import suppress
from itertools import combinations, pairwise

from codebreaker.core.rules import Code, Refusal
from codebreaker.features.lab.checking import Checking, marks, pegs, words
from codebreaker.features.lab.console import Halt
from codebreaker.features.lab.exercises import Exercise
from codebreaker.text.catalogue import N_, _

_STARTER = """\
import random


def new_secret():
    return "1234"


def play(secret):
    guess = input("> ")
    ...
"""

_SOLUTION = """\
import random


def new_secret():
    secret = ""
    for hole in range(4):
        secret += random.choice("123456")
    return secret


def play(secret):
    guess = ""
    while guess != secret:
        guess = input("> ").strip()
        if guess in CODES:
            exact, partial = score(guess, secret)
            print(exact, "exact,", partial, "partial")
"""

_SECRETS_DRAWN = 500
_GAMES = (
    ("2222", "1111"),
    ("1222", "1111"),
    ("2122", "1233"),
    ("2211", "1122"),
    ("1211", "1124"),
    ("1122", "1344", "3526", "1462", "6666", "3632"),
)
"""The last guess of each is its secret."""


class _AskedAgain(Halt):
    pass


def _check_secrets(checking: Checking) -> None:
    new_secret, codes = checking.function("new_secret()"), checking.helpers.codes
    secrets = []
    for _draw in range(_SECRETS_DRAWN):
        with checking.console.holding():
            secrets.append(secret := new_secret())
        if secret not in codes:
            wrong = Refusal("Not yet: a secret is a string of four digits from 1 to 6.")
            raise checking.fail(wrong, words(_("Got"), repr(secret)))
    for hole in range(4):
        if missing := sorted(set("123456") - {secret[hole] for secret in secrets}):
            raise Refusal(
                "Not yet: in {tries} secrets, hole {hole} never held a {digit}.",
                tries=_SECRETS_DRAWN,
                hole=hole + 1,
                digit=missing[0],
            )
    if {len(set(secret)) == 4 for secret in secrets} != {True, False}:
        raise Refusal("Not yet: some secrets must repeat a colour, and some must not.")


def _replies(
    checking: Checking, play: Callable[[Code], object], guesses: tuple[Code, ...]
) -> list[str]:
    """What the game prints after each guess but the winning one."""
    starts: list[int] = []

    def type_next_guess() -> str:
        if len(starts) == len(guesses):
            checking.console.halt(_AskedAgain)
        starts.append(printed.tell())
        return guesses[len(starts) - 1]

    try:
        with checking.console.holding(type_next_guess) as printed, suppress(SystemExit):
            play(guesses[-1])
    except _AskedAgain:
        raise Refusal("Not yet: the secret was found, but the game kept asking.") from None
    if len(starts) < len(guesses):
        raise Refusal("Not yet: the game stopped asking before the secret was found.")
    return [printed.getvalue()[start:end] for start, end in pairwise(starts)]


def _check(checking: Checking) -> tuple[bool, str]:
    """The game may say anything, so long as two of its numbers are always the answer."""
    _check_secrets(checking)
    play = checking.function("play(secret)")
    places = list(combinations(range(8), 2))
    typed: tuple[Code, ...] = ()
    checking.case = lambda: [pegs(_("Secret"), game[-1]), *(pegs(_("Guess"), g) for g in typed)]
    for game in _GAMES:
        typed = game
        for guess, reply in zip(game, _replies(checking, play, game), strict=False):
            expected, typed = checking.helpers.score(guess, game[-1]), (guess,)
            numbers = dict(enumerate(map(int, re.findall(r"\d{1,9}", reply))))
            places = [(i, j) for i, j in places if (numbers.get(i), numbers.get(j)) == expected]
            if not places:
                wrong = Refusal("Not yet: print exact and then partial, as two numbers.")
                printed = words(_("Got"), reply.strip() or _("nothing"))
                raise checking.fail(wrong, marks(_("Expected"), expected), printed)
    return True, _("Passed! Now play your game: type a guess.")


EXERCISE = Exercise(
    N_("Write the game"),
    (
        N_("Make `new_secret` return a random code. Colours may repeat."),
        N_(
            "Make `play` read guesses with `input` until one is the secret. After each, print "
            "exact and then partial, as numbers. `score` is ready for you to use."
        ),
        N_("The lab calls both functions for you. Ask for nothing but guesses."),
    ),
    _STARTER,
    (
        N_('`random.choice("123456")` picks one colour. Join four of them.'),
        N_("Ask inside a loop that goes on `while guess != secret`."),
        N_("`exact, partial = score(guess, secret)` gives you the two numbers to print."),
    ),
    _SOLUTION,
    _check,
    given=("score", "CODES"),
    start="play(new_secret())",
    play=lambda checking: checking.namespace["play"](checking.namespace["new_secret"]()),
    is_strategy=False,
)
