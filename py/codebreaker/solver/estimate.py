"""A quick estimate of how many guesses a group still needs, and a search that minimises it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice, permutations
from math import exp, log

from codebreaker.core.rules import Code, possible_answers
from codebreaker.core.work import Work
from codebreaker.solver.splitter import Bag, Splitter, orders

LOSS = 1000
"""A lost game costs this many guesses, so that winning at all outranks winning sooner."""

UNIT = 1000
"""Estimates are whole thousandths of a guess, so that equal splits tie exactly."""

ROWS_TO_SPARE = 30
"""So many that no game is lost."""

SMALL_BOARD = 1296
"""On boards with no more codes than this, every guess is tried."""

# A shortlist's bounds. Wider ones cost time in proportion, and seldom change the guess.
_ORDERS_PER_BAG = 30
_MOST_GUESSES = 1500
_MOST_EFFORT = 12_000
_MOST_BAGS = 1716
_MOST_PEGS_ORDERED, _ORDER_STRIDE = 6, 83


def guesses_needed(size: int) -> float:
    """About how many guesses it takes, on average, to find one of `size` codes.

    A good guess divides the codes by about 11, so each guess is worth ln 11 = 1 / 0.41. The
    constant makes two codes need 1.5, as they do.
    """
    return 1.0 if size == 1 else 1.22 + 0.41 * log(size)


@lru_cache(maxsize=8192)
def group_cost(size: int, rows: int, pegs: int) -> int:
    """Guesses and losses expected over a group's codes, with `rows` left to find them."""
    lost = size - winnable(size, rows, pegs)
    return round(UNIT * (size * min(guesses_needed(size), rows) + LOSS * lost))


def guess_cost(splitter: Splitter, guess: Code, rows: int) -> int:
    """The cost of playing `guess` now, with `rows` left including this one."""
    pegs = len(guess)
    later = [group_cost(size, rows - 1, pegs) for size in splitter.sizes(guess)]
    return UNIT * splitter.count + sum(later)


def cheapest(splitter: Splitter, guesses: Iterable[Code], rows: int) -> Work[Code]:
    """The guess with the lowest estimated cost; the earliest on a tie."""
    costs = yield from estimates(splitter, guesses, rows)
    return min(costs, key=costs.__getitem__)


def estimates(splitter: Splitter, guesses: Iterable[Code], rows: int) -> Work[dict[Code, int]]:
    costs = {}
    for guess in guesses:
        costs[guess] = guess_cost(splitter, guess, rows)
        if len(costs) * splitter.effort % 64 < splitter.effort:
            yield
    return costs


def shortlist(splitter: Splitter) -> Work[list[Code]]:
    """The guesses worth trying. Bounded by work and not by time, so every device agrees."""
    rules = splitter.position.rules
    if rules.colours**rules.pegs <= SMALL_BOARD:
        return list(filter(splitter.is_distinct, splitter.every_guess()))
    budget = min(300 + splitter.count, _MOST_GUESSES, _MOST_EFFORT // splitter.effort)
    guesses = _spread(splitter.codes, budget // 3)
    promise = {}
    for bag in _spread(splitter.distinct_bags(), _MOST_BAGS):
        # Codes that score n pegs split further, by exact count, about 1 + 0.65n ways.
        promise[bag] = sum(
            size * log(max(1, size / (1 + 0.65 * scored)))
            for scored, size in enumerate(map(int.bit_count, splitter.bags[bag]))
        )
        yield
    for bag in sorted(promise, key=promise.__getitem__):
        if len(guesses) >= budget:
            break
        guesses += _spread(_some_orders(splitter, bag), _ORDERS_PER_BAG)
        yield
    return list(dict.fromkeys(guesses))


def _some_orders(splitter: Splitter, bag: Bag) -> list[Code]:
    if len(bag) <= _MOST_PEGS_ORDERED:
        return list(filter(splitter.is_distinct, map("".join, orders(bag))))
    # A stride that shares no factor with their number takes them from all over.
    return sorted(set(map("".join, islice(permutations(bag), 0, None, _ORDER_STRIDE))))


def _spread(codes: list[Code], most: int) -> list[Code]:
    count = min(most, len(codes))
    return [codes[i * len(codes) // count] for i in range(count)]


def winnable(size: int, rows: int, pegs: int) -> float:
    """About how many of `size` codes can be found in `rows` guesses.

    The last guess but one gives at most a group for each answer, and a good one fills four in
    five. Earlier groups are uneven, and worth about half as many. Up to a third of that ceiling
    every code is found; beyond it the count approaches the ceiling smoothly.
    """
    if rows < 2 or size <= rows:
        return min(size, rows)
    answers = len(possible_answers(pegs))
    most = max(rows + 1, 0.8 * answers * (answers / 2) ** (rows - 2))
    sure = max(rows, most / 3)
    if size <= sure:
        return size
    return most - (most - sure) * exp((sure - size) / (most - sure))
