"""The strategies, one module each. Every one takes any position that some code fits."""

from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from codebreaker.core.position import Position
from codebreaker.core.rules import Code, Refusal, Row, Rules, score
from codebreaker.core.work import Work

if TYPE_CHECKING:
    from codebreaker.solver.splitter import Splitter

STRATEGIES = [
    "simple",
    "knuth",
    "best",
]


class Strategy(Protocol):
    def choose(self, position: Position) -> Work[Code]: ...

    def measure(self, splitter: "Splitter", guess: Code) -> float | None:
        """How the strategy rates a guess, lower being better; None if it goes by rote."""


def strategy_named(name: str) -> Strategy:
    """Imported on first use, so that starting the game does not load the searches."""
    if not isinstance(name, str) or name not in STRATEGIES:
        raise Refusal(
            "There is no strategy {name}. Choose from {names}.",
            name=repr(name),
            names=", ".join(STRATEGIES),
        )
    return cast("Strategy", import_module(f"{__name__}.{name}"))


def play(name: str, rules: Rules, secret: Code) -> Work[tuple[Row, ...]]:
    """The rows that a strategy plays against `secret`."""
    position, guess = Position(rules), ""
    while guess != secret and position.rows_left:
        guess = yield from strategy_named(name).choose(position)
        position = position.after(Row(guess, score(guess, secret)))
    return position.rows
