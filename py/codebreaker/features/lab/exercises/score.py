from collections.abc import Iterator
from itertools import product

from codebreaker.core.rules import Code, Refusal
from codebreaker.features.lab.checking import Checking, marks, pegs
from codebreaker.features.lab.exercises import Exercise
from codebreaker.text.catalogue import N_, _

_STARTER = """\
def score(guess, secret):
    exact = 0
    partial = 0
    for hole in range(4):
        ...
    return exact, partial


print(score("1211", "1124"))
"""

_SOLUTION = """\
def score(guess, secret):
    exact = 0
    for hole in range(4):
        if guess[hole] == secret[hole]:
            exact += 1
    shared = 0
    for colour in "123456":
        shared += min(guess.count(colour), secret.count(colour))
    return exact, shared - exact
"""


def _cases(codes: tuple[Code, ...]) -> Iterator[tuple[Code, Code]]:
    """Every pattern of guess against every secret, the fewest colours first, and then mirrored."""
    patterns = [code for code in codes if "1234".startswith("".join(dict.fromkeys(code)))]
    pairs = sorted(product(patterns, codes), key=lambda pair: len({*pair[0], *pair[1]}))
    yield from pairs
    mirror = str.maketrans("123456", "654321")
    yield from ((guess.translate(mirror), secret.translate(mirror)) for guess, secret in pairs)


def _check(checking: Checking) -> tuple[bool, str]:
    score = checking.function("score(guess, secret)")
    checking.case = lambda: [pegs(_("Guess"), guess), pegs(_("Secret"), secret)]
    with checking.console.holding() as printed:
        for guess, secret in _cases(checking.helpers.codes):
            printed.truncate(printed.seek(0))
            expected, got = checking.helpers.score(guess, secret), score(guess, secret)
            if got is None:
                raise Refusal("Not yet: score must return its answer. Printing it is not enough.")
            if not isinstance(got, tuple | list) or tuple(got) != expected:
                wrong = Refusal("Not yet: this guess gets the wrong answer.")
                raise checking.fail(wrong, marks(_("Expected"), expected), marks(_("Got"), got))
    return True, _("Passed! Every answer is right, repeats included.")


EXERCISE = Exercise(
    N_("Score a guess"),
    (
        N_(
            'A code is a string of four digits from 1 to 6, such as `"1122"`. '
            "Finish `score`, so that it returns the answer as `(exact, partial)`."
        ),
        N_(
            "Exact is the right colour in the right hole. Partial is the right colour in another "
            'hole. No peg scores twice, so `score("1211", "1124")` is `(1, 2)`.'
        ),
        N_("Write your own lines in place of the `...`, then press Run."),
    ),
    _STARTER,
    (
        N_("Start with exact. Add 1 whenever `guess[hole] == secret[hole]`."),
        N_(
            "Now forget the holes. If the guess has three Reds and the secret has two, two Reds "
            'score: the smaller number. `guess.count("1")` counts the Reds.'
        ),
        N_(
            "Add up that smaller number for all six colours. It includes the exact pegs, so take "
            "those away to get partial."
        ),
    ),
    _SOLUTION,
    _check,
    given=(),
    start="",
    is_strategy=False,
)
