from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from codebreaker.core.rules import Code
from codebreaker.school.cases import marks, value
from codebreaker.school.checks.diagnosis import (
    Lenient,
    mistake_in_the_call,
    text_is_not_a_number,
)
from codebreaker.school.checks.player import (
    OutOfLines,
    Way,
    load_afresh,
    play,
    reply_on_offer,
    ways,
)
from codebreaker.school.checks.replies import Reading, reading_of
from codebreaker.school.mistake import Mistake
from codebreaker.school.sandbox.checking import Case, Checking, NotWritten
from codebreaker.text.catalogue import _

_SECRETS_DRAWN = 500
_FIRST_GUESSES = ("1123", "1234", "1122")
_MISS = "6666"
"""It scores nothing against a secret that has no 6."""


def check(checking: Checking) -> Iterator[str]:
    _require_secrets(checking)
    yield _("The secrets are random codes.")
    way = _way_to_type(checking)
    for guess in _FIRST_GUESSES:
        _require_answers(checking, way, [guess])
    yield _("A guess gets the right answer.")
    _require_turns(checking, way)
    _require_answers(checking, way, [_MISS, "1123"])
    yield _("Your game answers each guess, and stops at a win. Press Play to play it.")


# The secret.


def _require_secrets(checking: Checking) -> None:
    _load_with_no_player(checking)
    new_secret, codes = checking.function("new_secret()", list), set(checking.helpers.codes)
    secrets = new_secret.results([()] * _SECRETS_DRAWN)
    new_secret.look_at(())
    for secret in secrets:
        if not isinstance(secret, str) or secret not in codes:
            mistake = mistake_in_the_call(new_secret, (), secret, may_vary=True)
            raise checking.fail(mistake or _not_a_code(secret), value(_("Got"), secret))
    if unfair := _unfairness(secrets):
        raise checking.fail(unfair, value(_("Got"), secrets))


def _load_with_no_player(checking: Checking) -> None:
    for first in dict.fromkeys(way.first for way in ways()):
        with suppress(OutOfLines, Exception):
            return _load_answering(checking, list(first))
    raise NotWritten(
        _(
            "The lab could not get past your program’s first questions. It tried typing a name, "
            "9, y and 1. To be checked, a game must be in new_secret() and play(secret)."
        )
    )


def _load_answering(checking: Checking, lines: list[str]) -> None:
    def next_line() -> str:
        if not lines:
            checking.console.halt(OutOfLines)
        return lines.pop() or reply_on_offer(printed.getvalue())

    with checking.console.holding(next_line) as printed:
        load_afresh(checking)


def _not_a_code(secret: Any) -> Mistake:
    if isinstance(secret, int):
        return Mistake(
            _("A number, not text"), _("A code is text. `str(…)` makes text of a number.")
        )
    if isinstance(secret, list):
        return Mistake(_("A list, not a code"), _('`"".join(…)` makes one code of a list of pegs.'))
    if isinstance(secret, str) and len(secret) != 4:
        advice = _("A code has four. Join one peg on to `secret` each time round the loop.")
        return Mistake(_("The wrong number of pegs"), advice)
    return Mistake(_("Not a code"), _("A secret is four digits from 1 to 6, in quotes."))


def _unfairness(secrets: list[Code]) -> Mistake | None:
    if len(set(secrets)) == 1:
        advice = _("Pick its colours with `random.choice`, inside `new_secret`.")
        return Mistake(_("The same secret every time"), advice)
    if all(len(set(secret)) == 1 for secret in secrets):
        advice = _("Pick a colour inside the loop, so that each hole gets its own.")
        return Mistake(_("One colour fills every hole"), advice)
    for hole in range(4):
        if missing := sorted(set("123456") - {secret[hole] for secret in secrets}):
            advice = _(
                "In {tries} secrets, hole {hole} never held a {digit}.",
                tries=_SECRETS_DRAWN,
                hole=hole + 1,
                digit=missing[0],
            )
            return Mistake(_("A colour is left out"), advice)
    if {len(set(secret)) == 4 for secret in secrets} != {True, False}:
        advice = _("Some secrets must repeat a colour, and some must not.")
        return Mistake(_("Some secrets never come up"), advice)
    return None


# The answers.


def _way_to_type(checking: Checking) -> Way:
    """The first way that gets answers, or else the first whose replies depend on the secret."""
    heard = []
    for way in ways():
        with suppress(Exception):
            games = [play(checking, way, secret, ["1123"]) for secret in ("4444", "1114", "2314")]
            if len({game.replies[0] for game in games}) == 1:
                continue
            if _reading(checking, way, ["1123"])[0] == "told":
                return way
            heard.append(way)
    if not heard:
        # An error that comes only with a later line is still the thing to know.
        play(checking, Way(), "4444", ["1123", "1122", "1234"])
    return heard[0] if heard else Way()


def _reading(checking: Checking, way: Way, guesses: Sequence[Code]) -> tuple[Reading, Code]:
    """How the replies to the last guess read, and a secret that shows it."""
    helpers, last = checking.helpers, guesses[-1]
    possible = helpers.groups(_MISS, helpers.codes)[0, 0] if guesses[1:] else helpers.codes
    groups = helpers.groups(last, [code for code in possible if code != last]).values()
    secrets = [code for group in groups for code in (group[0], group[len(group) // 2], group[-1])]
    answers = [helpers.score(last, secret) for secret in secrets]
    replies = [
        play(checking, way, secret, guesses).replies[len(guesses) - 1 :] for secret in secrets
    ]
    told = [
        reply[0].replace(s, "") if reply else "" for reply, s in zip(replies, secrets, strict=True)
    ]
    return reading_of(told, answers), secrets[
        answers.index((1, 2) if (1, 2) in answers else (0, 1))
    ]


def _require_answers(checking: Checking, way: Way, guesses: Sequence[Code]) -> None:
    reading, secret = _reading(checking, way, guesses)
    if reading == "told":
        return
    played = play(checking, way, secret, guesses)
    expected = checking.helpers.score(guesses[-1], secret)
    if not played.replies:
        mistake = Mistake(_("No guess is asked for"), _("`guess = input()` waits for one."))
    elif reading == "the same" and played.returned == expected:
        advice = _("The player sees only what is printed. `return` ends the game.")
        mistake = Mistake(_("Returned, but not printed"), advice)
    elif reading == "the same" and guesses[1:]:
        advice = _("Read the guess and score it inside the loop, so that it is done every turn.")
        mistake = Mistake(_("The answer is not worked out again"), advice)
    else:
        mistake = _about(reading)
    raise checking.fail(mistake, marks(_("Looked for"), expected))


def _about(reading: Reading) -> Mistake:
    if reading == "the same":
        advice = _(
            "After this guess it prints the same, whatever the secret. "
            "Print what `score(guess, secret)` gives."
        )
        return Mistake(_("No answer is printed"), advice)
    if reading == "swapped":
        return Mistake(_("The two counts are swapped"), _("Exact comes first, and then partial."))
    if reading == "only exact":
        return Mistake(_("Only exact is printed"), _("The player needs partial too."))
    advice = _(
        "It typed this guess against many secrets, and looked for exact and then partial in what "
        "was printed, as numbers or as marks."
    )
    return Mistake(_("The lab cannot find the answer"), advice)


# The turns.


def _require_turns(checking: Checking, way: Way) -> None:
    """A game may have as few as three lives. After a win it may ask something new."""
    won = "1234"
    for wrong in (["1235", "1236"], ["4321", "1243"], [_MISS, "5555"]):
        played = play(checking, way, won, wrong)
        if not played.is_waiting:
            raise _ended_early(checking, way, won)
        if played.secrets_drawn > 1:
            advice = _("Call `new_secret` once for the game, and not once for each guess.")
            raise Mistake(_("The secret keeps changing"), advice)
    asking_for_guesses = set(played.places)

    def keeps_asking(secret: Code, guesses: list[Code]) -> bool:
        played = play(checking, way, secret, guesses)
        return played.is_waiting and played.places[-1] in asking_for_guesses

    for guesses in ([won], [_MISS, won], [_MISS, "5555", won]):
        if keeps_asking(won, guesses):
            case, would_stop = checking.case, not keeps_asking(Lenient(won), guesses)
            checking.case = case
            advice = _("When the guess is the secret, leave the loop with `return`.")
            raise (
                text_is_not_a_number()
                if would_stop
                else Mistake(_("It goes on after a win"), advice)
            )
    checking.case = Case()


def _ended_early(checking: Checking, way: Way, secret: Code) -> Mistake:
    case, after_a_miss = checking.case, play(checking, way, secret, [_MISS])
    if not after_a_miss.is_waiting:
        advice = _("Ask inside a loop, and leave it only when the guess is the secret.")
        return Mistake(_("It asks only once"), advice)
    checking.case = case
    advice = _("The secret has not been found here, so the game should ask for another guess.")
    return Mistake(_("It stops too soon"), advice)
