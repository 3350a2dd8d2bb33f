"""A game is checked by its contract, which the task states.

`play(secret)` asks for guesses, one to a line, and for nothing else until the game is over. It
prints each answer as `1 exact, 2 partial`. It allows at least three guesses, stops at a win, and
keeps the secret hidden until the end. Where a game does otherwise, the check may be unable to tell.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from codebreaker.core.rules import Code
from codebreaker.school.cases import marks, pegs
from codebreaker.school.checks.diagnosis import Lenient, text_is_not_a_number
from codebreaker.school.checks.secrets import require_secrets
from codebreaker.school.checks.talk import Conversation, Talk, cannot_tell, typing
from codebreaker.school.definitions import count_calls
from codebreaker.school.helpers import Pair
from codebreaker.school.mistake import Mistake
from codebreaker.school.sandbox.checking import Case, Checking, NotWritten
from codebreaker.text.catalogue import _

_FIRST_GUESSES = ("1123", "1234", "1122")
_MISSES = ("6666", "5555")
_FEWEST_LIVES, _MOST_GUESSES_TYPED = 3, 40
# The look-ahead keeps "Turn 3 exact 1 partial 2" from being misread.
_ANSWER = re.compile(
    r"(\d+) *(exact|partial)(?:, *|(?=.*?(?:exact|partial)(?![ :=]*\d))\W+(?:and )?)"
    r"(\d+) *(?!\2)(?:exact|partial)",
    re.IGNORECASE | re.DOTALL,
)


def check(checking: Checking) -> Iterator[str]:
    require_secrets(checking)
    yield _("The secrets are random codes.")
    for guess in _FIRST_GUESSES:
        for secret in _a_few_for_each_answer(checking, guess):
            _Game(checking, secret, [guess]).play()
    yield _("A guess gets the right answer.")
    _require_a_win_to_end_it(checking, _require_turns(checking))
    _require_a_hidden_secret(checking)
    # To the last life, if it has one.
    _Game(checking, "1234", checking.helpers.codes[7::31][:_MOST_GUESSES_TYPED]).play()
    yield _("Your game answers each guess, and stops at a win. Press Play to play it.")


def answers_in(printed: str) -> set[Pair]:
    return {
        (int(first), int(second)) if word.lower() == "exact" else (int(second), int(first))
        for first, word, second in _ANSWER.findall(printed)
    }


def _a_few_for_each_answer(checking: Checking, guess: Code) -> list[Code]:
    """Secrets, those with the most telling answers first."""
    groups = checking.helpers.groups(guess, [c for c in checking.helpers.codes if c != guess])
    answers = sorted(groups, key=lambda answer: (0 in answer, answer[0] == answer[1]))
    return [code for answer in answers for code in (groups[answer][0], groups[answer][-1])]


class _Game:
    """One game, in which every answer must be right."""

    def __init__(self, checking: Checking, secret: Code, guesses: Sequence[Code]) -> None:
        self._checking, self._secret, self._guesses = checking, secret, guesses
        self.secrets_drawn = 0
        self._conversation = Conversation(
            checking, self._start, self._reply, [pegs(_("Secret"), secret)]
        )

    def play(self) -> Talk:
        try:
            talk = self._conversation.observe()
        except Exception as error:
            if not isinstance(error, Mistake | NotWritten):
                self._doubt(error)
            raise
        if self.secrets_drawn > 1 and len(talk.typed) < _FEWEST_LIVES and self._is_on(talk):
            advice = _("Call `new_secret` once for the game, and not once for each guess.")
            raise Mistake(_("The secret keeps changing"), advice)
        if not talk.typed:
            raise Mistake(_("No guess is asked for"), _("`guess = input()` waits for one."))
        for turn in range(len(talk.typed)):
            self._require_answer(talk, turn)
        return talk

    def _start(self) -> Callable[[], Any]:
        play, self.secrets_drawn = self._checking.defined("play(secret)"), 0
        self._checking.loader.namespace["new_secret"] = self._new_secret
        return partial(play, self._secret)

    def _new_secret(self) -> Code:
        """For a game that draws its own."""
        self.secrets_drawn += 1
        return self._secret

    def _reply(self, talk: Talk) -> str | None:
        return typing(self._guesses)(talk) if self._is_on(talk) else None

    def _is_on(self, talk: Talk) -> bool:
        """A game that is won or lost may go on to ask something new."""
        if not talk.is_waiting or self._secret in talk.typed:
            return False
        return talk.places[-1] in talk.places[:_FEWEST_LIVES]

    def _require_answer(self, talk: Talk, turn: int) -> None:
        score, guess = self._checking.helpers.score, talk.typed[turn]
        right, told = score(guess, self._secret), answers_in(talk.printed[turn + 1])
        is_the_last_life = turn + 1 == len(talk.typed) >= _FEWEST_LIVES and not self._is_on(talk)
        if guess == self._secret or (is_the_last_life and not told):
            return
        # It may print the whole board again, or an example in its question.
        earlier = {score(each, self._secret) for each in talk.typed[:turn]}
        others = told - {right} - earlier - answers_in(talk.printed[0])
        if right in told and not others:
            return
        if not told - answers_in(talk.printed[0]) or right in told:
            raise self._no_answer(talk, right)
        if told == {right[::-1]}:
            mistake = Mistake(
                _("The two counts are swapped"), _("Each count must stand before its own word.")
            )
        elif not others:
            advice = _(
                "Read the guess and score it inside the loop, so that it is done every turn."
            )
            mistake = Mistake(_("The answer is not worked out again"), advice)
        else:
            advice = _("Print what `score(guess, secret)` gives.")
            mistake = Mistake(_("The answer is wrong here"), advice)
        raise self._checking.fail(mistake, marks(_("Expected"), right))

    def _no_answer(self, talk: Talk, right: Pair) -> Mistake:
        is_silent = not talk.is_waiting and not talk.printed[-1].strip() and len(talk.typed) == 1
        if not (is_silent and self._asks_in_one_place):
            mistake: Mistake = cannot_tell(
                _("It typed one guess to a line, and looked for words like `1 exact, 2 partial`.")
            )
        elif self._conversation.returned == right:
            advice = _("The player sees only what is printed. `return` ends the game.")
            mistake = Mistake(_("Returned, but not printed"), advice)
        else:
            mistake = Mistake(
                _("No answer is printed"), _("Print what `score(guess, secret)` gives.")
            )
        return self._checking.fail(mistake, marks(_("Looked for"), right))

    def _doubt(self, error: Exception) -> None:
        """An error is the program's own, unless the check's way of typing may have caused it."""
        talk = self._conversation.talk
        if isinstance(error, NameError):
            is_its_own = not self._checking.loader.asked_for_input or len(talk.typed) > 1
        else:
            answered = [
                p for p, t in zip(talk.places, talk.printed[1:], strict=False) if answers_in(t)
            ]
            is_its_own = self._asks_in_one_place or not talk.typed or talk.places[-1] in answered
        if not is_its_own:
            why = _(
                "It broke down with `{error}`, maybe for want of some other input.",
                error=type(error).__name__,
            )
            raise cannot_tell(why) from error

    @property
    def _asks_in_one_place(self) -> bool:
        return count_calls(self._checking.loader.source, "input", "getpass", "readline") == 1


def _require_turns(checking: Checking) -> list[list[int]]:
    """Returns the places from which the game asks for guesses."""
    talk = _Game(checking, "1234", _MISSES).play()
    if not talk.is_waiting and len(talk.typed) == 1:
        advice = _("Ask inside a loop, and leave it only when the guess is the secret.")
        raise Mistake(_("It asks only once"), advice)
    for secret in _a_few_for_each_answer(checking, "1234")[::2]:
        if not _Game(checking, secret, ["6565", "1234"]).play().is_waiting:
            advice = _(
                "The secret has not been found here, so the game should ask for another guess."
            )
            raise Mistake(_("It stops too soon"), advice)
    return talk.places


def _require_a_win_to_end_it(checking: Checking, asking_for_guesses: list[list[int]]) -> None:
    def keeps_asking(secret: Code, guesses: list[Code]) -> bool:
        talk = _Game(checking, secret, guesses).play()
        return talk.is_waiting and talk.places[-1] in asking_for_guesses

    for misses in range(len(_MISSES) + 1):
        if keeps_asking("1234", guesses := [*_MISSES[:misses], "1234"]):
            case, would_stop = checking.case, not keeps_asking(Lenient("1234"), guesses)
            checking.case = case
            if would_stop:
                raise text_is_not_a_number()
            advice = _("When the guess is the secret, leave the loop with `return`.")
            raise Mistake(_("It goes on after a win"), advice)
    checking.case = Case()


def _require_a_hidden_secret(checking: Checking) -> None:
    """Two games must show it, since one secret might be part of the instructions by chance."""

    def is_shown(occasion: int) -> bool:
        drawn: list[Code] = []

        def start() -> Callable[[], Any]:
            play, new_secret = checking.defined("play(secret)"), checking.defined("new_secret()")
            checking.chance.begin(occasion)
            drawn[:] = [secret := new_secret()]
            checking.loader.namespace["new_secret"] = lambda: secret
            return partial(play, secret)

        talk = Conversation(checking, start, typing(_MISSES[:1])).observe()
        secret = checking.observe("the secret drawn", lambda: drawn[0])
        return bool(re.search(r"\W*".join(secret), " | ".join(talk.printed)))

    if all(map(is_shown, range(2))):
        raise Mistake(_("The secret is given away"), _("Print it only when the game is over."))
