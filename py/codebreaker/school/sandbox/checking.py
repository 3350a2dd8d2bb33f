"""What a check works with: the pupil's functions, and the case that is being tried."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any, NamedTuple, TypeAlias, TypeVar

from codebreaker.core.rules import Refusal
from codebreaker.school.cases import pegs, words
from codebreaker.school.helpers import Helpers
from codebreaker.school.messages import CaseLine, Report
from codebreaker.school.mistake import Mistake
from codebreaker.school.prose import as_program
from codebreaker.school.sandbox.console import Console, Halt
from codebreaker.school.sandbox.program import Loader
from codebreaker.school.sandbox.replay import SameEveryTime
from codebreaker.school.sandbox.tracing import Trace
from codebreaker.school.tournament import Asked, Audience, Guesses, Tournament, is_one_tree
from codebreaker.text.catalogue import _, number, sentences

T = TypeVar("T")
Arguments: TypeAlias = tuple[Any, ...]
Watching: TypeAlias = Callable[[], AbstractContextManager[object]]
"""Goes round the call to the pupil's function, so that it can be traced."""

CHOOSE = "choose(history, left)"


class NotWritten(Refusal):
    """The function to check is missing, which is no fault in a pupil who is only trying things."""


class Case(NamedTuple):
    draw: Callable[[], list[CaseLine]] = list
    repeat: Callable[[Watching], object] | None = None
    is_heard: bool = False
    """Whether what it prints has been shown already."""


class Checking(Audience):
    steady_modules = ("random", "secrets", "time")

    def __init__(
        self,
        loader: Loader,
        console: Console,
        helpers: Helpers,
        tell: Callable[[Report], object],
        chance: SameEveryTime,
    ) -> None:
        self.loader, self.console, self.helpers, self._tell = loader, console, helpers, tell
        self.chance, self.load_afresh = chance, self._fresh_strategy
        helpers.on_work = self.show_life
        self._percent = -1
        self.case = Case()
        """Shown beside whatever goes wrong."""
        self.games: list[Guesses] = []
        self.remark = ""
        """Said after the verdict."""
        self.observations: list[tuple[str, object]] = []
        self.evidence: list[tuple[str, object]] = []
        """The observations behind the steps that are done."""

    @property
    def total(self) -> int:
        return sum(map(len, self.games))

    def load(self, values: Mapping[str, str] | None = None) -> str:
        """Afresh. Returns what the program printed."""
        self.chance.begin("loading")
        return self.loader.load_functions(values)

    def defined(self, signature: str) -> Callable[..., Any]:
        return defined(self.loader.namespace, signature)

    def observe(self, what: str, run: Callable[[], T]) -> T:
        """Whatever earns a tick is learnt through here, so that a class's judge can go over it."""
        self.observations.append((what, None))
        seen = run()
        self.observations[-1] = what, seen
        return seen

    def function(self, signature: str, draw: Callable[..., list[CaseLine]]) -> "Function":
        """`draw` takes the function's arguments, and shows them to the pupil."""
        return Function(self, signature, draw)

    def fail(self, mistake: Mistake, *more: CaseLine) -> Mistake:
        shown = [*self.case.draw(), *more]
        self.case = self.case._replace(draw=lambda: shown)
        return mistake

    def say_too(self, sentence: str) -> None:
        self.remark = sentences(sentence, self.remark)

    def trace(self, is_aloud: bool = False) -> Trace:
        """Try the case again, line by line."""
        trace = Trace(self.loader.source)
        if self.case.repeat:
            with self.console.holding() as printed, suppress(Exception, Halt, SystemExit):
                self.case.repeat(trace.watching)
            trace.printed = printed.getvalue()
        if is_aloud and trace.printed and not self.case.is_heard:
            self.console.say(_("(While this case was checked:)") + "\n" + trace.printed)
        return trace

    # A strategy's games.

    def play_every_secret(self) -> Tournament:
        choose = self.function(CHOOSE, draw_position)
        tournament = Tournament(choose.defined, self.helpers, self)
        self.games, self.case = tournament.play(), Case()
        if not is_one_tree(self.helpers, self.games):
            self.games = []
            advice = _("It made different guesses in the same position, so it has no one total.")
            raise Mistake(_("It changes its mind"), advice)
        if "random" in tournament.memory.modules:
            self.say_too(_("Every check gives it the same random numbers, so this will not vary."))
        return tournament

    def _fresh_strategy(self) -> Callable[..., object]:
        self.load()
        return self.defined(CHOOSE)

    def look_at(self, asked: Asked) -> None:
        def repeat(watching: Watching) -> object:
            self.chance.begin(asked.rows)
            return self.function(CHOOSE, draw_position).call(
                (list(asked.rows), asked.left), watching
            )

        self.chance.begin(asked.rows)
        self.case = Case(lambda: draw_position(*asked), repeat, is_heard=True)

    def show_progress(self, share: float) -> None:
        if (percent := int(100 * share)) != self._percent:
            self._percent = percent
            self._tell(Report(percent=percent))

    def show_life(self) -> None:
        self._tell(Report(percent=max(0, self._percent)))

    def say_why_slow(self, reason: str) -> None:
        self.remark = reason
        self._tell(Report(why_slow=reason))


class Function:
    """One of the pupil's. It gets copies of the lists in a case, and what it returns is copied."""

    def __init__(
        self, checking: Checking, signature: str, draw: Callable[..., list[CaseLine]]
    ) -> None:
        self.checking, self.name, self._draw = checking, signature.partition("(")[0], draw
        self.defined: Callable[..., Any] = checking.defined(signature)

    def call(self, case: Arguments, watching: Watching = nullcontext) -> Any:
        with watching():
            return _copied(self.defined(*map(_copied, case)))

    def results(self, cases: Iterable[Arguments]) -> list[Any]:
        """Silently. If it breaks down, the case on which it did is the one on show."""
        return self.checking.observe(self.name, lambda: self._results(list(cases)))

    def _results(self, cases: Sequence[Arguments]) -> list[Any]:
        found: list[Any] = []
        function = self.defined
        with self.checking.console.holding() as printed:
            for case in cases:
                if len(cases) > 1 and not len(found) % (len(cases) // 100 + 1):
                    self.checking.show_progress(len(found) / len(cases))
                try:
                    result = function(*[each[:] if type(each) is list else each for each in case])
                    found.append(result if type(result) is tuple else _copied(result))
                except BaseException:
                    self.look_at(case)
                    raise
                if printed.tell():
                    printed.truncate(printed.seek(0))
        return found

    def look_at(self, case: Arguments) -> None:
        self.checking.case = Case(
            lambda: self._draw(*case), lambda watching: self.call(case, watching)
        )


def defined(namespace: dict[str, Any], signature: str) -> Callable[..., Any]:
    name, _bracket, parameters = signature.partition("(")
    found: Callable[..., Any] | None = namespace.get(name)
    shown = as_program(signature)
    if not callable(found):
        raise NotWritten(
            _("The program ran. To have it checked, define {function}.", function=shown)
        )
    if getattr(found, "__module__", "").startswith("codebreaker"):
        advice = _("Write {function} yourself, without importing it.", function=shown)
        raise Mistake(_("Not your own"), advice)
    if not _takes(found, len(parameters.strip(")").split())):
        advice = _("The lab calls it as {function}, so its `def` line must match.", function=shown)
        raise Mistake(_("The first line has changed"), advice, found.__code__.co_firstlineno)
    return found


def draw_position(rows: Iterable[tuple[str, tuple[int, int]]], left: list[str]) -> list[CaseLine]:
    return [
        *(pegs(_("Row {row}", row=i), *row) for i, row in enumerate(rows, 1)),
        words(_("Codes left"), number(len(left))),
    ]


def _takes(function: Callable[..., Any], arguments: int) -> bool:
    """True too of whatever is not a plain function: calling it will tell."""
    code = getattr(function, "__code__", None)
    takes_any_number = 0x04
    if not code or hasattr(function, "__self__") or code.co_flags & takes_any_number:
        return True
    return bool(0 <= code.co_argcount - arguments <= len(function.__defaults__ or ()))


def _copied(value: Any) -> Any:
    """A set or a generator is as good as a list."""
    return list(value) if isinstance(value, list | set | Iterator) else value
