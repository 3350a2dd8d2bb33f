from collections.abc import Iterable

from codebreaker.core.rules import Refusal, possible_answers
from codebreaker.features.lab.checking import Checking, marks, pegs, words
from codebreaker.features.lab.exercises import Exercise
from codebreaker.text.catalogue import N_, _

_STARTER = """\
def keep(codes, guess, answer):
    left = []
    for code in codes:
        ...
    return left


print(len(keep(CODES, "1122", (0, 0))))
"""

_SOLUTION = """\
def keep(codes, guess, answer):
    left = []
    for code in codes:
        if score(guess, code) == answer:
            left.append(code)
    return left
"""

_GUESSES = ("1111", "1122", "1211", "1234", "6545")


def _check(checking: Checking) -> tuple[bool, str]:
    keep, helpers = checking.function("keep(codes, guess, answer)"), checking.helpers
    checking.case = lambda: [pegs(_("Guess"), guess, answer)]
    for codes in (helpers.codes, helpers.codes[::7]):
        for guess in _GUESSES:
            for exact, partial in possible_answers(4):
                answer = (exact, partial)
                with checking.console.holding():
                    got = keep(list(codes), guess, answer)
                    _compare(checking, guess, helpers.groups(guess, codes).get(answer, []), got)
    return True, _("Passed! It keeps just the codes that fit.")


def _compare(checking: Checking, guess: str, expected: list[str], got: object) -> None:
    kept = list(got) if isinstance(got, Iterable) and not isinstance(got, str) else [""]
    if not all(isinstance(code, str) for code in kept) or set(kept) - set(checking.helpers.codes):
        wrong = Refusal("Not yet: keep must return a list of codes.")
        raise checking.fail(wrong, words(_("Got"), repr(got)))
    if at_fault := set(kept) ^ set(expected):
        code = min(at_fault, key=lambda code: (len(set(code)), code))
        outcomes = [_("kept"), _("dropped")][:: 1 if code in expected else -1]
        raise checking.fail(
            Refusal("Not yet: this code fits the answer, so it must be kept.")
            if code in expected
            else Refusal("Not yet: this code must not be among those left."),
            pegs(_("Code"), code),
            marks(_("It would answer"), checking.helpers.score(guess, code)),
            *map(words, (_("Expected"), _("Got")), outcomes),
        )
    if len(kept) > len(expected):
        raise Refusal("Not yet: a code is in the list twice.")


EXERCISE = Exercise(
    N_("Keep the codes that fit"),
    (
        N_(
            "A code can still be the secret only if it would have given the same answer. "
            "Finish `keep`, so that it returns just those codes."
        ),
        N_('`CODES` lists all 1,296 codes. After `"1122"` gets `(0, 0)`, 256 should be left.'),
    ),
    _STARTER,
    (
        N_("Pretend that `code` is the secret. `score(guess, code)` is the answer it would give."),
        N_("If that equals `answer`, add the code with `left.append(code)`."),
    ),
    _SOLUTION,
    _check,
    given=("score", "CODES"),
    start="",
    is_strategy=False,
)
