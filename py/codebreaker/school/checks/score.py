import re
from collections.abc import Iterator, Sequence
from itertools import product
from operator import eq
from typing import Any

from codebreaker.core.rules import Code
from codebreaker.school.cases import marks, pegs
from codebreaker.school.checks.diagnosis import Slip, mistake_in_the_call, slip_that_fits
from codebreaker.school.helpers import Pair
from codebreaker.school.messages import CaseLine
from codebreaker.school.mistake import Mistake
from codebreaker.school.sandbox.checking import Checking, Function
from codebreaker.text import names
from codebreaker.text.catalogue import N_, _

Cases = Sequence[tuple[Code, Code]]

_SIMPLEST, _STRIDE = 200, 53
_LETTERS_FOR_COLOURS = re.compile(r"""(["'])(?:[RGBYOPWK](?:\1, *\1)?){4,8}\1""", re.IGNORECASE)


def check(checking: Checking) -> Iterator[str]:
    score = checking.function("score(guess, secret)", draw_pair)
    cases = _cases(checking.helpers.codes)
    sample = [*cases[:_SIMPLEST], *cases[_SIMPLEST::_STRIDE]]
    _require(score, sample, counts=1)
    yield _("Exact pegs are counted right.")
    unrepeated = [code for code in checking.helpers.codes if len(set(code)) == 4]
    pairs = product(["1234", "6543"], unrepeated)
    _require(score, sorted(pairs, key=lambda pair: _shared(*pair)))
    yield _("Partial pegs are right when no colour repeats.")
    _require(score, sample)
    _require(score, cases)
    yield _("Every answer is right, repeats included.")


def _cases(codes: tuple[Code, ...]) -> Cases:
    """Every pattern of guess against every secret, the fewest colours first, and then mirrored."""
    patterns = [code for code in codes if "1234".startswith("".join(dict.fromkeys(code)))]
    pairs = sorted(product(patterns, codes), key=lambda pair: len({*pair[0], *pair[1]}))
    mirror = str.maketrans("123456", "654321")
    mirrored = {code: code.translate(mirror) for code in codes}
    return pairs + [(mirrored[guess], mirrored[secret]) for guess, secret in pairs]


def draw_pair(guess: Code, secret: Code) -> list[CaseLine]:
    return [pegs(_("Secret"), secret), pegs(_("Guess"), guess)]


def _require(score: Function, cases: Cases, counts: int = 2) -> None:
    """That the first `counts` of each answer's two numbers are right."""
    right, results = score.checking.helpers.score, score.results(cases)
    wrong = [
        (case, got)
        for case, got in zip(cases, results, strict=True)
        if got != right(*case) and not (_is_pair(got) and (*got[:counts],) == right(*case)[:counts])
    ]
    if not wrong:
        return
    # Where a function returns only now and then, a case in which it does tells more.
    case, got = next((each for each in wrong if each[1] is not None), wrong[0])
    mistake = (
        mistake_in_the_call(score, case, got)
        or _counting_letters(score.checking.loader.source, cases, results)
        or _slip(cases, results, case)
    )
    raise score.checking.fail(mistake, marks(_("Expected"), right(*case)), marks(_("Got"), got))


def _is_pair(got: Any) -> bool:
    return isinstance(got, tuple | list) and len(got) == 2 and all(map(_is_number, got))


def _is_number(got: object) -> bool:
    return isinstance(got, int | float)


def _counting_letters(source: str, cases: Cases, results: list[Any]) -> Mistake | None:
    """The worksheet writes colours as letters. Counting those finds nothing in any code."""
    if not (_LETTERS_FOR_COLOURS.search(source) and all(map(_is_pair, results))):
        return None
    if any(got[1] not in (0, -exact_pegs(*case)) for case, got in zip(cases, results, strict=True)):
        return None
    advice = _('Here the colours are the digits 1 to 6, so loop over `"123456"`.')
    return Mistake(_("Letters in place of digits"), advice)


def _slip(cases: Cases, results: list[Any], shown: tuple[Code, Code]) -> Mistake:
    if not all(map(_is_pair, results)):
        advice = _("Return both counts as numbers, with a comma between: `return exact, partial`.")
        return Mistake(_("Not two numbers"), advice)
    exacts, partials = zip(*results, strict=True)
    true_exacts = tuple(exact_pegs(*case) for case in cases)
    if exacts != true_exacts:
        if partials == true_exacts:
            return Mistake(
                _("The two counts are swapped"), _("Exact comes first, and then partial.")
            )
        return slip_that_fits(_EXACT_SLIPS, cases, exacts) or Mistake(
            _("Exact is wrong here"), _("Count the holes in which both codes have the same colour.")
        )
    return (
        slip_that_fits(_PARTIAL_SLIPS, cases, partials)
        or _slip_with_repeats(dict(zip(cases, results, strict=True)), shown)
        or Mistake(_("Partial is wrong here"), _("Step through it, and watch your count change."))
    )


def _slip_with_repeats(
    results: dict[tuple[Code, Code], Pair], shown: tuple[Code, Code]
) -> Mistake | None:
    """Exact is right by now, so what is too much or too little is in the colours that score."""
    excess = {case: sum(got) - _shared(*case) for case, got in results.items()}
    wrong = [case for case in results if excess[case]]
    guess, secret = shown
    colour, *others = sorted(set(guess) & set(secret)) or [""]
    if not colour or any(len(set(a)) == len(set(b)) == 4 for a, b in wrong):
        return None
    values = {
        "secrets": names.pegs(colour, secret.count(colour)),
        "guesses": names.pegs(colour, guess.count(colour)),
        "right": _shared(*shown),
        "yours": int(sum(results[shown])),
    }
    advice = _(
        "The secret has {secrets} and the guess has {guesses}. So exact and partial add up to "
        "{right}, but yours add up to {yours}.",
        **values,
    )
    if others:
        advice = _("Count the colour in both codes. The smaller count is what it scores.")
    if all(excess[case] > 0 for case in wrong):
        return Mistake(_("A colour is counted twice"), advice)
    if all(excess[case] < 0 for case in wrong):
        return Mistake(_("A repeated colour scores too little"), advice)
    return None


def exact_pegs(guess: Code, secret: Code) -> int:
    return sum(map(eq, guess, secret))


def _shared(guess: Code, secret: Code, colours: str = "123456") -> int:
    return sum(min(guess.count(colour), secret.count(colour)) for colour in colours)


def _partial(guess: Code, secret: Code) -> int:
    return _shared(guess, secret) - exact_pegs(guess, secret)


# Each model takes a guess and a secret.
_EXACT_SLIPS = (
    Slip(
        N_("Exact is always 0"),
        N_("When a peg is exact, `exact = exact + 1` counts it."),
        [lambda g, s: 0],
    ),
    Slip(
        N_("Exact is always 4"),
        N_("Every hole is counted. Add 1 only under an `if` that compares the two pegs."),
        [lambda g, s: 4],
    ),
    Slip(
        N_("The count stops at 1"),
        N_("`exact = 1` and `exact =+ 1` both set it to 1. `exact = exact + 1` adds 1."),
        [lambda g, s: min(1, exact_pegs(g, s))],
    ),
    Slip(
        N_("Only the last hole counts"),
        N_("Set `exact` to 0 before the loop, and do the comparing inside it."),
        [lambda g, s: g[3] == s[3]],
    ),
    Slip(
        N_("A hole is left out"),
        N_("The holes are 0, 1, 2 and 3. `range(4)` gives all four."),
        [lambda g, s: exact_pegs(g[:3], s[:3]), lambda g, s: exact_pegs(g[1:], s[1:])],
    ),
    Slip(
        N_("The same hole every time"),
        N_("`guess[0]` is always the first peg. `guess[hole]` moves along with the loop."),
        [lambda g, s, h=hole: 4 if g[h] == s[h] else 0 for hole in range(4)],
    ),
    Slip(
        N_("Whole codes are compared"),
        N_("Compare one peg with one peg: `guess[hole]` with `secret[hole]`."),
        [lambda g, s: 4 if g == s else 0],
    ),
    Slip(
        N_("The test is the wrong way round"),
        N_("It counts the holes that differ. `==` is true when two pegs are the same."),
        [lambda g, s: 4 - exact_pegs(g, s)],
    ),
    Slip(
        N_("The hole is ignored"),
        N_("A peg is exact only if the secret has its colour in the very same hole."),
        [
            _shared,
            lambda g, s: sum(peg in s for peg in g),
            lambda g, s: sum(peg in g for peg in s),
            lambda g, s: sum(map(s.count, g)),
        ],
    ),
)

_PARTIAL_SLIPS = (
    Slip(
        N_("Partial is always 0"),
        N_("Count the pegs whose colour is in another hole of the secret."),
        [lambda g, s: 0],
    ),
    Slip(
        N_("Exact pegs are counted as partial too"),
        N_("A peg is exact or partial, but never both."),
        [_shared],
    ),
    Slip(
        N_("Every other peg is counted as partial"),
        N_("A peg whose colour is not in the secret scores nothing."),
        [lambda g, s: 4 - exact_pegs(g, s)],
    ),
    Slip(
        N_("The count stops at 1"),
        N_("`partial = 1` and `partial =+ 1` both set it to 1. `partial = partial + 1` adds 1."),
        [lambda g, s: min(1, _partial(g, s))],
    ),
    Slip(
        N_("A colour is left out"),
        N_("There are six colours, from 1 to 6."),
        [
            lambda g, s, seen=colours: _shared(g, s, seen) - exact_pegs(g, s)
            for colours in ("12345", "23456", "1234", "123")
        ],
    ),
    Slip(
        N_("The same colour every time"),
        N_("Count `colour`, with no quotes round it. It changes each time round the loop."),
        [
            lambda g, s, c=colour, n=times: 6 * _shared(g, s, c) - n * exact_pegs(g, s)
            for colour in ("1", "")
            for times in (1, 0)
        ],
    ),
    Slip(
        N_("Exact is taken away again and again"),
        N_("Take it away just once, after the loop."),
        [lambda g, s: _shared(g, s) - 6 * exact_pegs(g, s)],
    ),
    Slip(
        N_("Only the last colour counts"),
        N_("Start the sum at 0 before the loop, and add each colour to it inside."),
        [lambda g, s: _shared(g, s, "6") - exact_pegs(g, s)],
    ),
    Slip(
        N_("The subtraction is the wrong way round"),
        N_("Partial is all the pegs that score, minus the exact ones."),
        [lambda g, s: -_partial(g, s)],
    ),
    Slip(
        N_("Partial pegs are counted twice over"),
        N_("Each is added two times. If two parts of your program count them, take one out."),
        [lambda g, s: 2 * _partial(g, s)],
    ),
)
