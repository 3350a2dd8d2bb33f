"""The public functions that search. Each imports its search late, so the game starts sooner."""

from typing import NamedTuple

from codebreaker.core.facts import Fact
from codebreaker.core.position import Position
from codebreaker.core.rules import Code, History, Refusal, Rules, valid_guess, valid_rows
from codebreaker.core.work import finish
from codebreaker.solver.strategies import strategy_named


class Explanation(NamedTuple):
    text: str
    """Everything that a player reads for this step."""
    rows: tuple[int, ...]
    """The rows that it cites, from zero."""
    facts: tuple[Fact, ...]


def next_guess(rules: Rules, history: History, strategy: str = "best") -> Code:
    """The guess that `strategy` ("simple", "knuth" or "best") plays after `history`."""
    return finish(strategy_named(strategy).choose(_position(rules, history)))


def explain(rules: Rules, history: History) -> list[Explanation]:
    """What follows from the rows, step by step: the whole solution, if one code is left."""
    from codebreaker.board.hints.steps import tell
    from codebreaker.coach.solutions import deductions

    position = _position(rules, history)
    return [
        Explanation(str(tell(position, step).text), tuple(sorted(step.rows)), step.facts)
        for step in finish(deductions(position))
    ]


def guesses_lost(rules: Rules, history: History, guess: Code) -> float:
    """The extra guesses that `guess` leads to, on average, against the best guess."""
    from codebreaker.coach.judge import judge_of

    position = _position(rules, history)
    return finish(judge_of(position).lost(valid_guess(rules, guess)))


def _position(rules: Rules, history: History) -> Position:
    position = Position(rules, valid_rows(rules, history))
    if not position.count:
        raise Refusal("No code fits this history: its answers contradict each other.")
    return position
