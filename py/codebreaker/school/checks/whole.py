"""The whole program is checked by its contract, which the task states.

`crack()` prints a guess, and asks for its answer as two numbers on one line, until that is `4 0`.
As soon as no code fits the answers, it prints "impossible" and stops. `main()` plays both games.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from codebreaker.core.rules import Code
from codebreaker.school.cases import pegs, value
from codebreaker.school.checks import game, score
from codebreaker.school.checks.talk import Conversation, Talk, cannot_tell
from codebreaker.school.helpers import Helpers, Pair
from codebreaker.school.mistake import Mistake
from codebreaker.school.sandbox.checking import Checking
from codebreaker.school.tournament import Guesses, is_one_tree
from codebreaker.text.catalogue import _

_WON = "4 0"
_GUESS = re.compile(r"(?<!\d)[1-6]{4}(?!\d)")
_COMPUTERS_SECRET, _PERSONS_SECRET, _A_MISS = "3561", "6245", "1123"
_UNTRUE_ANSWERS = ((3, 1), (0, 0), (3, 0), (0, 4), (1, 0), (2, 2))
"""Each is given to every guess, until no code fits."""


def check(checking: Checking) -> Iterator[str]:
    _require_codes(checking)
    for earlier in (score, game):
        list(earlier.check(checking))
    yield _("Your game runs with no help from the lab.")
    total = sum(map(len, _require_every_secret(checking)))
    yield _("Your program breaks every code, in {total} guesses.", total=total)
    _require_both_games(checking)
    yield _("It plays both games, one after the other.")
    for answer in _UNTRUE_ANSWERS:
        _require_noticing(checking, answer)
    yield _("It is a whole program. Download it, and it runs on any Python.")


def _require_codes(checking: Checking) -> None:
    if re.search(r"^\s*(from|import) +codebreaker", checking.loader.source, re.M):
        raise Mistake(_("Not your own"), _("This program must not import `codebreaker`."))
    codes: Any = checking.observe("its codes", lambda: [checking.loader.namespace.get("CODES")])[0]
    is_listed = isinstance(codes, list | tuple | set) and all(isinstance(c, str) for c in codes)
    if not is_listed or sorted(codes) != list(checking.helpers.codes):
        advice = _('`CODES` must list every code once, as text, from `"1111"` to `"6666"`.')
        raise checking.fail(Mistake(_("Not every code"), advice), value(_("Got"), codes))


def _guess_in(printed: str) -> Code:
    """The last code in it, or else nothing."""
    return str(["", *_GUESS.findall(printed)][-1])


def _answering(helpers: Helpers, secret: Code, first: int, talk: Talk) -> str | None:
    """As an honest person does, from line `first` on."""
    guesses = list(map(_guess_in, talk.printed[first:]))
    is_lost = len(guesses) > helpers.rules.rows or guesses[-1] in guesses[:-1]
    if talk.typed[-1:] == [_WON] or not guesses[-1] or is_lost:
        return None
    return "{} {}".format(*helpers.score(guesses[-1], secret))


def _require_every_secret(checking: Checking) -> list[Guesses]:
    helpers, scores = checking.helpers, dict[tuple[Code, Code], object]()

    def start() -> Callable[[], Any]:
        names = checking.loader.namespace
        names["score"] = partial(_remembering, scores, names["score"])
        return checking.defined("crack()")

    def play_them_all() -> list[str]:
        games: list[str] = []
        for secret in helpers.codes:
            checking.show_progress(len(games) / len(helpers.codes))
            reply, heading = partial(_answering, helpers, secret, 0), [pegs(_("Secret"), secret)]
            talk = Conversation(checking, start, reply, heading).run()
            games.append(" ".join(_guesses_of_a_win(helpers, talk, 0)))
        return games

    games = [tuple(each.split()) for each in checking.observe("its games", play_them_all)]
    if not is_one_tree(helpers, games):
        advice = _("It made different guesses in the same position, so it has no one total.")
        raise Mistake(_("It changes its mind"), advice)
    return games


def _remembering(
    scores: dict[tuple[Code, Code], object], own: Callable[..., object], guess: Any, secret: Any
) -> object:
    """The pupil's scorer is right by now, and every game begins by scoring the same pairs."""
    try:
        return scores[guess, secret]
    except KeyError:
        if isinstance(answer := own(guess, secret), tuple):
            scores[guess, secret] = answer
        return answer
    except TypeError:
        return own(guess, secret)


def _guesses_of_a_win(helpers: Helpers, talk: Talk, first: int) -> list[Code]:
    guesses = list(map(_guess_in, talk.printed[first:]))
    if talk.typed[-1:] == [_WON]:
        if talk.is_waiting and talk.places[-1] in talk.places[first:-1]:
            advice = _("When the answer is `4 0`, leave the loop with `return`.")
            raise Mistake(_("It goes on after a win"), advice)
        return guesses[:-1]
    if not talk.is_waiting:
        advice = _("The secret has not been found here, and every answer was true.")
        raise Mistake(_("It stops too soon"), advice)
    if not guesses[-1]:
        raise cannot_tell(_("It looked for a guess of four digits, printed before each `input`."))
    if guesses[-1] in guesses[:-1]:
        advice = _("After each answer, keep only the codes that fit it.")
        raise Mistake(_("The same guess twice"), advice)
    advice = _("It must find any secret within {rows} guesses.", rows=helpers.rules.rows)
    raise Mistake(_("Too many guesses"), advice)


def _require_both_games(checking: Checking) -> None:
    helpers, guesses = checking.helpers, [_A_MISS, _COMPUTERS_SECRET]

    def start() -> Callable[[], Any]:
        checking.loader.namespace["new_secret"] = lambda: _COMPUTERS_SECRET
        return checking.defined("main()")

    def reply(talk: Talk) -> str | None:
        if len(talk.typed) < len(guesses):
            return guesses[len(talk.typed)]
        return _answering(helpers, _PERSONS_SECRET, len(guesses), talk)

    talk = Conversation(checking, start, reply).observe()
    right = helpers.score(_A_MISS, _COMPUTERS_SECRET)
    if not talk.typed or right not in game.answers_in(talk.printed[1]):
        raise cannot_tell(_("It looked for `main` to begin with your game, and a new secret."))
    if talk.typed == guesses and not talk.is_waiting:
        raise Mistake(_("The computer never guesses"), _("In `main`, call `crack()` after `play`."))
    _guesses_of_a_win(helpers, talk, len(guesses))


def _require_noticing(checking: Checking, answer: Pair) -> None:
    helpers = checking.helpers

    def codes_left(talk: Talk) -> list[Code]:
        left = list(helpers.codes)
        for guess in map(_guess_in, talk.printed[: len(talk.typed)]):
            left = helpers.groups(guess, left).get(answer, [])
        return left

    def reply(talk: Talk) -> str | None:
        may_go_on = _guess_in(talk.printed[-1]) and len(talk.typed) < helpers.rules.rows
        return "{} {}".format(*answer) if may_go_on and codes_left(talk) else None

    advice = _("No code fits these answers. When none is left, print `impossible` and return.")
    unnoticed = Mistake(_("It does not notice"), advice)
    conversation = Conversation(checking, partial(checking.defined, "crack()"), reply)
    try:
        talk = conversation.observe()
    except IndexError as error:
        raise unnoticed from error
    if not codes_left(talk) and "impossible" not in talk.printed[-1].lower():
        raise unnoticed
