"""What can be proved about beating the devious codemaker, who always keeps the largest group."""

from functools import lru_cache
from itertools import combinations_with_replacement
from math import ceil

from codebreaker.core.position import Position
from codebreaker.core.rules import Row, Rules, palette, possible_answers
from codebreaker.core.work import finish
from codebreaker.solver.book import opening_shape
from codebreaker.solver.estimate import SMALL_BOARD
from codebreaker.solver.strategies import strategy_named


@lru_cache(maxsize=4)
def fewest_rows(rules: Rules) -> int:
    """No one wins in fewer: it supposes the best opening, and then perfectly even groups.

    On Normal the best opening leaves 256 codes. Thirteen answers do not win, so the next guesses
    leave at least 20, 2 and 1, and a fifth plays that code.
    """
    position, colours = Position(rules), palette(rules)[: rules.pegs]
    bags = combinations_with_replacement(colours, rules.pegs)
    openings = {opening_shape("".join(bag)) for bag in bags}
    left, rows = min(max(position.groups(guess).values()) for guess in openings), 2
    while left > 1:
        left, rows = ceil((left - 1) / (len(possible_answers(rules.pegs)) - 1)), rows + 1
    return rows


@lru_cache(maxsize=4)
def can_be_cornered(rules: Rules) -> bool:
    """True if a quick strategy wins in the board's rows. False proves nothing."""
    is_small = rules.colours**rules.pegs <= SMALL_BOARD
    strategy, position = strategy_named("knuth" if is_small else "simple"), Position(rules)
    while position.count > 1 and position.rows_left > 1:
        guess = finish(strategy.choose(position))
        position = position.after(Row(guess, position.most_evasive_answer(guess)))
    return position.count == 1
