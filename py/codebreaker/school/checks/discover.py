"""Each finding is worked out from what the pupil's own functions returned."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any

from codebreaker.core.rules import Code
from codebreaker.school.cases import pegs, value, words
from codebreaker.school.checks.diagnosis import mistake_in_the_call
from codebreaker.school.helpers import Pair, Score
from codebreaker.school.messages import CaseLine
from codebreaker.school.mistake import Mistake
from codebreaker.school.prose import as_program, written
from codebreaker.school.sandbox.checking import Arguments, Checking, Function
from codebreaker.text.catalogue import _

_PATTERNS = ("1234", "1123", "1122", "1112", "1111")
"""Any guess is one of these, but for its colours and their order."""
_FEW = ["1235", "5234", "1256", "4321"]


def check(checking: Checking) -> Iterator[str]:
    score, codes = checking.helpers.score, list(checking.helpers.codes)
    cases = [("1234", _FEW), *((guess, codes) for guess in _PATTERNS)]

    def draw(guess: Code, among: list[Code]) -> list[CaseLine]:
        drawn = [pegs(_("Code"), code, score(guess, code)) for code in among if among == _FEW]
        return [pegs(_("Guess"), guess), *drawn]

    *_fewer, every_code = _require(
        checking.function("all_codes(colours)", lambda colours: [value(_("Colours"), colours)]),
        [("12",), ("456",), ("123456",)],
        lambda colours: list(map("".join, product(colours, repeat=4))),
    )
    yield _("Six colours make {codes} codes: 6 × 6 × 6 × 6.", codes=len(every_code))

    found = _require(
        checking.function("answers(guess, codes)", draw),
        cases,
        lambda guess, among: list(dict.fromkeys(score(guess, code) for code in among)),
    )
    yield _(
        "There are {answers} different answers, and `(3, 1)` is not among them.",
        answers=len({answer for each in found for answer in each}),
    )

    _few, near, *_others = _require(
        checking.function("three_exact(guess, codes)", draw),
        cases,
        lambda guess, among: [code for code in among if score(guess, code)[0] == 3],
    )
    yield _(
        "{codes} codes give `1234` three exact pegs, and none gives a partial one: the fourth peg "
        "has no other hole to go to.",
        codes=len(near),
    )

    def draw_swap(scorer: Score, guess: Code, among: list[Code]) -> list[CaseLine]:
        drawn = [pegs(_("Code"), code) for code in among[: len(_FEW)] if among != codes]
        return [words(_("Answers from"), scorer.__name__), pegs(_("Guess"), guess), *drawn]

    swaps = [("1111", ["1234", "1111"]), *cases[1:]]
    _require(
        checking.function("changed_by_swap(score, guess, codes)", draw_swap),
        [(scorer, *case) for case in swaps for scorer in (faulty_score, score)],
        lambda scorer, guess, among: [c for c in among if scorer(guess, c) != scorer(c, guess)],
    )
    yield _(
        "Swapping the guess and the secret never changes a true answer. It does show up a `score` "
        "that counts a colour twice."
    )


def faulty_score(guess: Code, secret: Code) -> Pair:
    """It counts a colour twice. A pupil sees its name."""
    exact = sum(a == b for a, b in zip(guess, secret, strict=True))
    return exact, sum(peg in secret for peg in guess) - exact


def _require(
    function: Function, cases: Sequence[Arguments], right: Callable[..., list[Any]]
) -> list[list[Any]]:
    """That it lists the right items, once each and in any order. Returns its lists."""
    lists = []
    for case in cases:
        (got,), expected = function.results([case]), right(*case)
        if mistake := _mistake_in(got, expected):
            mistake = mistake_in_the_call(function, case, got) or mistake
            shown = value(_("Expected"), expected), value(_("Got"), got)
            raise function.checking.fail(mistake, *shown)
        lists.append(got)
    return lists


def _mistake_in(got: object, expected: list[Any]) -> Mistake | None:
    if not isinstance(got, list | tuple):
        return Mistake(_("Not a list"), _("Add each item to `found`, and return the whole list."))
    allowed, items = set(map(repr, expected)), list(map(repr, got))
    if strays := [item for item in got if repr(item) not in allowed]:
        advice = _("{item} does not belong in the list.", item=as_program(written(strays[0])))
        return Mistake(_("Something extra"), advice)
    if missing := allowed - set(items):
        advice = _("The list should have {item} in it.", item=as_program(min(missing)))
        return Mistake(_("Something is missing"), advice)
    if len(items) > len(allowed):
        advice = _("Add an item only if it is `not in found` yet.")
        return Mistake(_("Something is listed twice"), advice)
    return None
