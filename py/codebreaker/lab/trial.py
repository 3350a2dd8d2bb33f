"""What a check works with: the pupil's functions, and the case that is being tried."""

from collections.abc import Callable
from typing import Any

from codebreaker.core.rules import Answer, Code, Refusal
from codebreaker.lab.console import Console
from codebreaker.lab.helpers import Helpers, Pair
from codebreaker.lab.tournament import Asked, Guesses, games_of
from codebreaker.protocol import Exhibit
from codebreaker.text import names
from codebreaker.text.catalogue import N_, _, number, series

_LONGEST_VALUE = 60


class NotWritten(Refusal):
    """The function to check is missing, which is no fault in a pupil who is only trying things."""


class Trial:
    def __init__(
        self, console: Console, helpers: Helpers, on_progress: Callable[[float], object]
    ) -> None:
        self.console, self.helpers, self._on_progress = console, helpers, on_progress
        self.namespace: dict[str, Any] = {}
        self.case: Callable[[], list[Exhibit]] = list
        """Shown beside whatever goes wrong."""
        self.games: list[Guesses] = []
        self.choices: list[tuple[Asked, Code]] = []

    def function(self, signature: str) -> Callable[..., Any]:
        found: Callable[..., Any] | None = self.namespace.get(signature.partition("(")[0])
        if not callable(found):
            raise NotWritten(
                N_("The program ran. To have it checked, define {function}."), function=signature
            )
        if getattr(found, "__module__", "").startswith("codebreaker"):
            raise Refusal("Write {function} yourself, without importing it.", function=signature)
        return found

    def fail(self, refusal: Refusal, *more: Exhibit) -> Refusal:
        shown = [*self.case(), *more]
        self.case = lambda: shown
        return refusal

    def look_at(self, asked: Asked) -> None:
        self.case = lambda: [
            *(pegs(_("Row {row}", row=i), *row) for i, row in enumerate(asked.rows, 1)),
            words(_("Codes left"), number(len(asked.left))),
        ]

    def play_every_secret(self) -> None:
        choose, asked = self.function("choose(history, left)"), list[Asked]()

        def on_asking(position: Asked) -> None:
            asked.append(position)
            self.look_at(position)
            self._on_progress(len(games) / len(asked[0].left))

        def noting_choice(*position: object) -> Any:
            self.choices.append((asked[-1], guess := choose(*position)))
            return guess

        games: list[Guesses] = []
        for game in games_of(noting_choice, self.helpers, on_asking):
            games.append(game)  # noqa: PERF402
        self.games, self.case = games, list


def pegs(label: str, code: Code, answer: Pair | None = None) -> Exhibit:
    spoken = [names.code(code), *([names.answer(Answer(*answer))] if answer else [])]
    return Exhibit(
        label=label, code=code, answer=list(answer or ()), text="", spoken=series(spoken)
    )


def marks(label: str, value: object) -> Exhibit:
    """An answer, or whatever was given in place of one."""
    match value:
        case (int(exact), int(partial)) if 0 <= exact <= 9 and 0 <= partial <= 9:
            spoken = names.answer(Answer(exact, partial))
            return Exhibit(label=label, code="", answer=[exact, partial], text="", spoken=spoken)
    return words(label, repr(value))


def words(label: str, text: str) -> Exhibit:
    return Exhibit(label=label, code="", answer=[], text=text[:_LONGEST_VALUE], spoken="")
