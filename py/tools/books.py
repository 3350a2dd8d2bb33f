"""Regenerate the opening books: `./run books [level | openings | lengths | random ...]`.

At each position the guesses are ranked by the engine's estimate, and the best few are played
out to the end. The search is deterministic, so a second run writes the same files.
"""

import json
import sys
from collections.abc import Callable
from itertools import combinations_with_replacement, product
from math import inf
from operator import itemgetter
from typing import NamedTuple, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from codebreaker import LEVELS, Rules, codes_left
from codebreaker.core.codeset import code_at, index_of
from codebreaker.core.rules import Answer, palette
from codebreaker.core.work import finish
from codebreaker.solver.book import (
    OPENING_TOTALS,
    OPENINGS,
    Book,
    answer_key,
    book_file,
    opening_shape,
)
from codebreaker.solver.estimate import group_cost
from codebreaker.solver.exact import cost_floor
from codebreaker.solver.strategies import STRATEGIES
from codebreaker.solver.totals import (
    LENGTHS,
    RANDOM,
    RANDOM_GAMES_TABLED,
    play_all,
    play_all_at_random,
)
from tools import ROOT

Codes: TypeAlias = NDArray[np.int64]
Table: TypeAlias = NDArray[np.uint8]
Kernel = TypeVar("Kernel")

_STRIDE = 6
"""An answer is stored as `exact * _STRIDE + partial`."""
_BLOCK = 216


class Breadth(NamedTuple):
    widths: tuple[int, ...]
    """How many guesses to play out in row 2, row 3 and so on; the last serves for the rest."""
    keep_ties: bool
    """Guesses with equal estimates are mostly mirror images, but an optimum may need one."""


BREADTHS = {
    "easy": Breadth((150, 20), keep_ties=True),
    "normal": Breadth((150, 20), keep_ties=True),
    "hard": Breadth((16, 30, 10, 4), keep_ties=False),
}
_NARROW = Breadth((2, 4, 2), keep_ties=False)


def compiled(function: Kernel) -> Kernel:
    return cast("Callable[[Kernel], Kernel]", numba.njit)(function)


@compiled
def _answer_table(pegs: Table, tallies: Table) -> Table:
    table = np.empty((len(pegs), len(pegs)), np.uint8)
    for a in range(len(pegs)):
        for b in range(len(pegs)):
            exact = scored = 0
            for hole in range(pegs.shape[1]):
                exact += pegs[a, hole] == pegs[b, hole]
            for colour in range(tallies.shape[1]):
                scored += min(tallies[a, colour], tallies[b, colour])
            table[a, b] = exact * (_STRIDE - 1) + scored
    return table


@compiled
def _estimates(table: Table, left: Codes, group_costs: Codes) -> Codes:
    """Every guess's estimated cost, worked in blocks that fit the processor's cache."""
    costs = np.zeros(len(table), np.int64)
    one_more = group_costs[1:] - group_costs[:-1]
    sizes = np.zeros((_BLOCK, _STRIDE * _STRIDE), np.uint16)
    for start in range(0, len(table), _BLOCK):
        sizes[:] = 0
        block = costs[start : start + _BLOCK]
        for code in left:
            answers = table[code, start : start + _BLOCK]
            for i in range(len(block)):
                size = sizes[i, answers[i]]
                block[i] += one_more[size]
                sizes[i, answers[i]] = size + 1
    costs[left] -= group_costs[1]
    return costs


@compiled
def _cheapest_unlike(costs: Codes, most: int) -> Codes:
    """The first guess with each of the lowest few costs."""
    found = np.zeros(most, np.int64)
    last = -1
    for place in range(most):
        cheapest = -1
        for guess in range(len(costs)):
            if costs[guess] > last and (cheapest < 0 or costs[guess] < costs[cheapest]):
                cheapest = guess
        if cheapest < 0:
            return found[:place]
        found[place], last = cheapest, costs[cheapest]
    return found


class BookWriter:
    def __init__(self, rules: Rules, breadth: Breadth) -> None:
        self.rules, self.breadth = rules, breadth
        pegs = np.array(list(product(range(rules.colours), repeat=rules.pegs)), np.uint8)
        tallies = np.stack([(pegs == c).sum(1) for c in range(rules.colours)], 1).astype(np.uint8)
        self.table = _answer_table(pegs, tallies)
        self.group_costs = np.array(
            [0, *(group_cost(n, rules.rows, rules.pegs) for n in range(1, len(pegs) + 1))]
        )
        self.floors = [cost_floor(n, rules.rows, rules.pegs) for n in range(len(pegs) + 1)]
        self.solved: dict[bytes, tuple[int, Book]] = {}

    def play_out(
        self, left: Codes, guess: int, depth: int, to_beat: float = inf
    ) -> tuple[int, Book]:
        """The total guesses over `left` when `guess` comes next, and the book that does it.

        Once the total is sure to reach `to_beat`, the rest is not played.
        """
        book: Book = {"": code_at(self.rules, guess)}
        others = left[left != guess]
        answers = self.table[guess, others]
        sizes = np.bincount(answers).tolist()
        total = len(left) + sum(self.floors[size] for size in sizes)
        for answer, size in enumerate(sizes):
            if size > 2 and total < to_beat:
                key = answer_key(Answer(*divmod(answer, _STRIDE)))
                cost, book[key] = self.solve(others[answers == answer], depth)
                total += cost - self.floors[size]
        return total, book

    def solve(self, left: Codes, depth: int) -> tuple[int, Book]:
        if (key := left.tobytes()) not in self.solved:
            first, *others = self.likeliest(left, depth)
            best = self.play_out(left, first, depth + 1)
            for guess in others:
                best = min(best, self.play_out(left, guess, depth + 1, best[0]), key=itemgetter(0))
            self.solved[key] = best
        return self.solved[key]

    def likeliest(self, left: Codes, depth: int) -> list[int]:
        if len(left) <= _STRIDE * _STRIDE:
            groups = [len(set(answers)) for answers in self.table[np.ix_(left, left)].tolist()]
            if max(groups) >= len(left) - 1:
                return [int(left[np.argmax(groups)])]
        costs = _estimates(self.table, left, self.group_costs)
        widths, keep_ties = self.breadth
        width = widths[min(depth, len(widths) - 1)]
        ranked = costs.argsort(stable=True) if keep_ties else _cheapest_unlike(costs, width)
        useful = ranked[costs[ranked] < self.group_costs[len(left)]]
        return [int(guess) for guess in useful[:width]]


def write_book(level: str) -> None:
    rules = LEVELS[level]
    secrets = np.array([index_of(rules, code) for code in codes_left(rules, [])])
    writer = BookWriter(rules, BREADTHS[level])
    total, book = writer.play_out(secrets, index_of(rules, OPENINGS[level]), 0)
    _write(level, book)
    print(f"{level}: {total:,} guesses over {len(secrets):,} secrets", flush=True)


def write_opening_totals() -> None:
    """Every shape of opening is played out alike, so that their totals can be compared."""
    totals = {}
    for level, rules in LEVELS.items():
        secrets = np.array([index_of(rules, code) for code in codes_left(rules, [])])
        writer = BookWriter(rules, BREADTHS[level] if level != "hard" else _NARROW)
        bags = combinations_with_replacement(palette(rules), rules.pegs)
        shapes = sorted({opening_shape("".join(bag)) for bag in bags})
        totals[level] = {s: writer.play_out(secrets, index_of(rules, s), 0)[0] for s in shapes}
        print(f"{level}: {totals[level]}", flush=True)
    _write(OPENING_TOTALS, totals)


def write_lengths() -> None:
    """For the lab's table. It follows the books, so it comes after them."""
    lengths = {
        level: {strategy: finish(play_all(rules, strategy)) for strategy in STRATEGIES}
        for level, rules in LEVELS.items()
    }
    _write(LENGTHS, lengths)


def write_random() -> None:
    played = (play_all_at_random(rules, RANDOM_GAMES_TABLED) for rules in LEVELS.values())
    _write(RANDOM, dict(zip(LEVELS, map(finish, played), strict=True)))


def _write(name: str, book: Book) -> None:
    path = ROOT / "py/codebreaker/solver" / book_file(name)
    path.write_text(json.dumps(book, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    for name in sys.argv[1:] or [*LEVELS, OPENING_TOTALS, LENGTHS, RANDOM]:
        if name == OPENING_TOTALS:
            write_opening_totals()
        elif name == LENGTHS:
            write_lengths()
        elif name == RANDOM:
            write_random()
        else:
            write_book(name)
