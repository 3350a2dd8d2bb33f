"""What a check works with: the pupil's functions, and the case that is being tried."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from codebreaker.core.rules import Answer, Code, Refusal
from codebreaker.features.lab.console import Console
from codebreaker.features.lab.helpers import Helpers, Pair
from codebreaker.features.lab.messages import CaseLine, Report
from codebreaker.features.lab.tournament import Asked, Audience, Guesses, Tournament
from codebreaker.text import names
from codebreaker.text.catalogue import N_, _, number, series

_LONGEST_VALUE = 60


class NotWritten(Refusal):
    """The function to check is missing, which is no fault in a pupil who is only trying things."""


class Checking(Audience):
    def __init__(
        self, console: Console, helpers: Helpers, tell: Callable[[Report], object]
    ) -> None:
        self.console, self.helpers, self._tell = console, helpers, tell
        self._percent = -1
        self.namespace: dict[str, Any] = {}
        self.case: Callable[[], list[CaseLine]] = list
        """Shown beside whatever goes wrong."""
        self.games: list[Guesses] = []
        self.remark = ""
        """Said after the verdict."""

    def function(self, signature: str) -> Callable[..., Any]:
        found: Callable[..., Any] | None = self.namespace.get(signature.partition("(")[0])
        if not callable(found):
            raise NotWritten(
                N_("The program ran. To have it checked, define {function}."), function=signature
            )
        if getattr(found, "__module__", "").startswith("codebreaker"):
            raise Refusal("Write {function} yourself, without importing it.", function=signature)
        return found

    def fail(self, refusal: Refusal, *more: CaseLine) -> Refusal:
        shown = [*self.case(), *more]
        self.case = lambda: shown
        return refusal

    def look_at(self, asked: Asked) -> None:
        self.case = lambda: [
            *(pegs(_("Row {row}", row=i), *row) for i, row in enumerate(asked.rows, 1)),
            words(_("Codes left"), number(len(asked.left))),
        ]

    def show_progress(self, share: float) -> None:
        if (percent := int(100 * share)) != self._percent:
            self._percent = percent
            self._tell(Report(percent=percent))

    def say_why_slow(self, reason: str) -> None:
        self.remark = reason
        self._tell(Report(why_slow=reason))

    def quietly(self) -> AbstractContextManager[object]:
        return self.console.holding()

    def play_every_secret(self) -> Tournament:
        tournament = Tournament(self.function("choose(history, left)"), self.helpers, self)
        self.games, self.case = tournament.play(), list
        self.remark = tournament.remark_on_chance(self.games) or self.remark
        return tournament


def pegs(label: str, code: Code, answer: Pair | None = None) -> CaseLine:
    spoken = [names.code(code), *([names.answer(Answer(*answer))] if answer else [])]
    return CaseLine(
        label=label, code=code, answer=list(answer or ()), text="", spoken=series(spoken)
    )


def marks(label: str, value: object) -> CaseLine:
    """An answer, or whatever was given in place of one."""
    match value:
        case (int(exact), int(partial)) if 0 <= exact <= 9 and 0 <= partial <= 9:
            spoken = names.answer(Answer(exact, partial))
            return CaseLine(label=label, code="", answer=[exact, partial], text="", spoken=spoken)
    return words(label, repr(value))


def words(label: str, text: str) -> CaseLine:
    return CaseLine(label=label, code="", answer=[], text=text[:_LONGEST_VALUE], spoken="")
