"""Until it has a function, the program is run again with other values for its two codes."""

import re
from collections.abc import Callable, Iterator

from codebreaker.core.rules import Code
from codebreaker.school.cases import value, words
from codebreaker.school.checks.diagnosis import mistake_in_the_call
from codebreaker.school.checks.score import draw_pair, exact_pegs
from codebreaker.school.messages import CaseLine
from codebreaker.school.mistake import Mistake
from codebreaker.school.sandbox.checking import Checking
from codebreaker.text.catalogue import _

_CASES = [
    (guess, "1234")
    for guess in ("1536", "5634", "1234", "6565", "5266", "1255", "2134", "6664", "1235", "5534")
] + [("3456", "3411"), ("2222", "6262")]


def check(checking: Checking) -> Iterator[str]:
    if checking.observe("has a function", lambda: "count_exact" in checking.loader.namespace):
        _require_the_function(checking)
        yield from ("", "")
        yield _("That is a function: it counts for any two codes that it is given.")
        return
    printed = checking.observe("its prints", lambda: [_run(checking, *case) for case in _CASES])
    miscounted = _first_wrong(printed, _counts_right)
    if miscounted is not None:
        _require_the_first_hole(checking, printed, miscounted)
        yield _("It compares the first pegs.")
        raise _wrong_count(checking, printed, miscounted)
    yield ""
    yield _("It counts the exact pegs.")
    advice = _("Begin with the line `def count_exact(guess, secret):`.")
    raise Mistake(_("No function yet"), advice)


def _run(checking: Checking, guess: Code, secret: Code) -> str:
    printed = checking.load({"guess": guess, "secret": secret})
    if not checking.loader.namespace.keys() >= {"guess", "secret"}:
        advice = _(
            "Keep the two lines that set `guess` and `secret`. The check tries others there."
        )
        raise Mistake(_("A code is missing"), advice)
    return printed


def _counts_right(guess: Code, secret: Code, printed: str) -> bool:
    """Its last line with a number in it may say more, as in "2 of 4"."""
    lines = [line for line in printed.splitlines() if re.search(r"\b\d\b", line)]
    return bool(lines) and re.findall(r"\b\d\b", lines[-1])[0] == str(exact_pegs(guess, secret))


def _says_exact_rightly(guess: Code, secret: Code, printed: str) -> bool:
    says_so = bool(re.search(r"(?<!not )\bexact\b", printed, re.IGNORECASE))
    return says_so == (guess[0] == secret[0])


def _first_wrong(printed: list[str], is_right: Callable[[Code, Code, str], bool]) -> int | None:
    cases = enumerate(zip(_CASES, printed, strict=True))
    return next((index for index, (case, text) in cases if not is_right(*case, text)), None)


def _require_the_first_hole(checking: Checking, printed: list[str], miscounted: int) -> None:
    if (wrong := _first_wrong(printed, _says_exact_rightly)) is None:
        return
    if re.search(r"\bfor\b", checking.loader.source):
        raise _wrong_count(checking, printed, miscounted)
    advice = _("It should print `exact` when the first pegs are the same, and only then.")
    raise checking.fail(Mistake(_("Not quite"), advice), *_shown(printed, wrong))


def _wrong_count(checking: Checking, printed: list[str], wrong: int) -> Mistake:
    advice = _(
        "After the loop, it should print how many pegs are exact. Other codes are tried too."
    )
    has_begun = re.search(r"\bfor\b", checking.loader.source)
    mistake = Mistake(_("Not quite") if has_begun else _("No count yet"), advice)
    expected = value(_("Expected"), exact_pegs(*_CASES[wrong]))
    return checking.fail(mistake, *_shown(printed, wrong), expected)


def _shown(printed: list[str], index: int) -> list[CaseLine]:
    return [*draw_pair(*_CASES[index]), words(_("Printed"), printed[index].strip() or _("nothing"))]


def _require_the_function(checking: Checking) -> None:
    count_exact = checking.function("count_exact(guess, secret)", draw_pair)
    for case, got in zip(_CASES, count_exact.results(_CASES), strict=True):
        if got != exact_pegs(*case):
            advice = _("Count the holes in which both codes have the same colour.")
            mistake = mistake_in_the_call(count_exact, case, got)
            shown = value(_("Expected"), exact_pegs(*case)), value(_("Got"), got)
            raise checking.fail(mistake or Mistake(_("Exact is wrong here"), advice), *shown)
