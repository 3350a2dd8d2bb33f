"""Play a strategy against every secret of a board."""

from collections import Counter

from codebreaker.core.position import Position
from codebreaker.core.rules import Row, Rules
from codebreaker.core.work import finish
from codebreaker.solver.strategies import strategy_named


def game_lengths(rules: Rules, strategy: str) -> Counter[int]:
    """How many secrets take each number of guesses. Secrets share the rows they have in common."""
    lengths: Counter[int] = Counter()
    positions = [Position(rules)]
    while positions:
        position = positions.pop()
        guess = finish(strategy_named(strategy).choose(position))
        for answer, size in position.groups(guess).items():
            if answer.exact == rules.pegs:
                lengths[len(position.rows) + 1] += size
            elif size:
                positions.append(position.after(Row(guess, answer)))
    return +lengths


def total_guesses(lengths: Counter[int]) -> int:
    return sum(length * games for length, games in lengths.items())
