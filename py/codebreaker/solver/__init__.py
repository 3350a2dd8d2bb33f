"""Choosing the next guess."""

from codebreaker.position import Position
from codebreaker.rules import Code, History, Refusal, Rules, valid_rows
from codebreaker.work import finish


def next_guess(rules: Rules, history: History, strategy: str = "best") -> Code:
    """The guess that `strategy` ("simple", "knuth" or "best") plays after `history`."""
    # Imported here so that starting the game does not load the searches.
    from codebreaker.solver.strategies import strategy_named

    choose = strategy_named(strategy)
    position = Position(rules, valid_rows(rules, history))
    if not position.count:
        raise Refusal("No code fits this history: its answers contradict each other.")
    return finish(choose(position))
