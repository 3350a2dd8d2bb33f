from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from codebreaker.core.rules import Code, possible_answers
from codebreaker.school.cases import marks, pegs, value
from codebreaker.school.checks.diagnosis import Slip, mistake_in_the_call, slip_that_fits
from codebreaker.school.helpers import Helpers, Pair
from codebreaker.school.messages import CaseLine
from codebreaker.school.mistake import Mistake
from codebreaker.school.sandbox.checking import Checking, Function
from codebreaker.text.catalogue import N_, _

Case = tuple[list[Code], Code, Pair]
Test = Callable[[Case, Any], bool]

_GUESSES = ("1122", "1111", "1211", "1234", "6545")
_MOST_DRAWN = 3


def check(checking: Checking) -> Iterator[str]:
    helpers = checking.helpers

    def draw(codes: list[Code], guess: Code, answer: Pair) -> list[CaseLine]:
        drawn = [pegs(_("Code"), code, helpers.score(guess, code)) for code in codes[:_MOST_DRAWN]]
        return [pegs(_("Guess"), guess, answer), *drawn]

    def loses_none(case: Case, got: Any) -> bool:
        return _is_codes(helpers, got) and set(got) >= set(_fitting(helpers, *case))

    def is_right(case: Case, got: Any) -> bool:
        return _is_codes(helpers, got) and sorted(got) == _fitting(helpers, *case)

    keep = checking.function("keep(codes, guess, answer)", draw)
    sample = _cases(helpers.codes[::7])
    _require(keep, sample, loses_none)
    yield _("No code that fits is lost.")
    _require(keep, sample, is_right)
    _require(keep, _cases(helpers.codes), is_right)
    yield _("It keeps just the codes that fit.")


def _cases(codes: Iterable[Code]) -> list[Case]:
    return [(list(codes), guess, (e, p)) for guess in _GUESSES for e, p in possible_answers(4)]


def _fitting(helpers: Helpers, codes: list[Code], guess: Code, answer: Pair) -> list[Code]:
    return helpers.groups(guess, codes).get(answer, [])


def _is_codes(helpers: Helpers, got: Any) -> bool:
    return (
        isinstance(got, Iterable)
        and not isinstance(got, str)
        and all(isinstance(code, str) for code in got)
        and set(got) <= set(helpers.codes)
    )


def _require(keep: Function, cases: list[Case], is_good: Test) -> None:
    # A short list first, so that an error comes with a case that is short to step through.
    keep.results([(["1122", "3456"], "1122", (0, 0)), (["3456", "1122"], "1122", (0, 0))])
    results, helpers = keep.results(cases), keep.checking.helpers
    wrong = [(c, got) for c, got in zip(cases, results, strict=True) if not is_good(c, got)]
    if not wrong:
        return
    # Where a function returns only now and then, a case in which it does tells more.
    case, returned = next((each for each in wrong if each[1] is not None), wrong[0])
    case = _shortened(
        keep, case, lambda c, got: is_good(c, got) or (got is None) != (returned is None)
    )
    (got,) = keep.results([case])
    mistake = mistake_in_the_call(keep, case, got) or _slip(helpers, cases, results)
    expected = value(_("Expected"), _fitting(helpers, *case))
    raise keep.checking.fail(mistake, expected, marks(_("Got"), got))


def _shortened(keep: Function, case: Case, is_good: Test) -> Case:
    """With as few codes as still go wrong: one, or two neighbours, as a rule."""
    codes, guess, answer = case
    for length in range(1, _MOST_DRAWN + 1):
        shorter = [(codes[i : i + length], guess, answer) for i in range(len(codes))]
        for each, got in zip(shorter, keep.results(shorter), strict=True):
            if not is_good(each, got):
                return each
    return case


def _slip(helpers: Helpers, cases: list[Case], results: list[Any]) -> Mistake:
    if not all(_is_codes(helpers, got) for got in results):
        advice = _("Add each `code` itself to `left`, and return the whole list.")
        return Mistake(_("Not a list of codes"), advice)
    kept = list(map(sorted, results))
    if found := slip_that_fits(_slips(helpers), cases, kept):
        return found
    if any(count > 1 for got in kept for count in Counter(got).values()):
        return Mistake(_("A code is in the list twice"), _("Add each code just once."))
    advice = _(
        "Each code is drawn with the answer it would give. Keep those that match the guess’s."
    )
    return Mistake(_("The wrong codes are kept"), advice)


def _slips(helpers: Helpers) -> list[Slip]:
    def keeping(test: Callable[[Pair, Pair], bool]) -> Callable[..., list[Code]]:
        """`test` takes the answer that a code would give, and the real one."""
        return lambda codes, guess, real: [c for c in codes if test(helpers.score(guess, c), real)]

    return [
        Slip(
            N_("Nothing is kept"),
            N_("The list always comes back empty. Make sure that `left.append(code)` is reached."),
            [lambda codes, guess, real: []],
        ),
        Slip(
            N_("Every code is kept"),
            N_("Add a code only under an `if` that compares its answer with `answer`."),
            [lambda codes, guess, real: codes],
        ),
        Slip(
            N_("The test is the wrong way round"),
            N_("It keeps the codes that do not fit. `==` is true when two answers are the same."),
            [keeping(lambda its, real: its != real)],
        ),
        Slip(
            N_("Only part of the answer is compared"),
            N_("A code fits only if exact and partial are both the same."),
            [
                keeping(lambda its, real: its[0] == real[0]),
                keeping(lambda its, real: its[1] == real[1]),
                keeping(lambda its, real: its[0] == real[0] or its[1] == real[1]),
                keeping(lambda its, real: sum(its) == sum(real)),
            ],
        ),
        Slip(
            N_("At least as good is not the same"),
            N_("The secret gave exactly this answer. A code that would give more does not fit."),
            [
                keeping(lambda its, real: its >= real),
                keeping(lambda its, real: its[0] >= real[0] and its[1] >= real[1]),
                keeping(lambda its, real: sum(its) >= sum(real)),
            ],
        ),
        Slip(
            N_("The two counts are swapped"),
            N_("Exact comes first, and then partial."),
            [keeping(lambda its, real: its[::-1] == real)],
        ),
        Slip(
            N_("The same answer every time"),
            N_("It always looks for `(0, 0)`. Compare with `answer`, which changes."),
            [keeping(lambda its, real: its == (0, 0))],
        ),
        Slip(
            N_("Only one code is kept"),
            N_("Make `left` empty just once, before the loop, and add to it inside."),
            [
                lambda codes, guess, real: codes[-1:],
                lambda codes, guess, real: _fitting(helpers, codes, guess, real)[-1:],
                lambda codes, guess, real: _fitting(helpers, codes[-1:], guess, real),
            ],
        ),
        Slip(
            N_("It starts from every code"),
            N_("`CODES` is all of them. Loop over `codes`, the list that the function is given."),
            [
                lambda codes, guess, real: _fitting(helpers, list(helpers.codes), guess, real),
                lambda codes, guess, real: list(helpers.codes),
            ],
        ),
        Slip(
            N_("The guess is kept, and not the code"),
            N_("Add `code` to the list."),
            [
                lambda codes, guess, real: [guess] * len(codes),
                lambda codes, guess, real: [guess] * len(_fitting(helpers, codes, guess, real)),
            ],
        ),
    ]
