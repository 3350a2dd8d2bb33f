"""Regenerate the opening books: `./run books [level | openings ...]`.

At each position the guesses are ranked by the engine's estimate, and the best few are played
out to the end. The search is deterministic, so a second run writes the same files.
"""

import json
import sys
from collections.abc import Callable
from itertools import combinations_with_replacement, product
from typing import NamedTuple, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from codebreaker import LEVELS, Rules, codes_left
from codebreaker.core.codeset import code_at, index_of
from codebreaker.core.rules import Answer, palette
from codebreaker.solver.book import (
    OPENING_TOTALS,
    OPENINGS,
    Book,
    answer_key,
    book_file,
    opening_shape,
)
from codebreaker.solver.estimate import group_cost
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
    "hard": Breadth((3, 5, 2), keep_ties=False),
}
_NARROW = Breadth((2, 1), keep_ties=False)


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
    for start in range(0, len(table), _BLOCK):
        width = min(_BLOCK, len(table) - start)
        sizes = np.zeros((width, _STRIDE * _STRIDE), np.uint16)
        for code in left:
            for i in range(width):
                sizes[i, table[code, start + i]] += 1
        for i in range(width):
            for size in sizes[i]:
                costs[start + i] += group_costs[size]
    costs[left] -= group_costs[1]
    return costs


class BookWriter:
    def __init__(self, rules: Rules, breadth: Breadth) -> None:
        self.rules, self.breadth = rules, breadth
        pegs = np.array(list(product(range(rules.colours), repeat=rules.pegs)), np.uint8)
        tallies = np.stack([(pegs == c).sum(1) for c in range(rules.colours)], 1).astype(np.uint8)
        self.table = _answer_table(pegs, tallies)
        self.group_costs = np.array(
            [0, *(group_cost(n, rules.rows, rules.pegs) for n in range(1, len(pegs) + 1))]
        )
        self.solved: dict[bytes, tuple[int, Book]] = {}

    def play_out(self, left: Codes, guess: int, depth: int) -> tuple[int, Book]:
        """The total guesses over `left` when `guess` comes next, and the book that does it."""
        total = len(left)
        book: Book = {"": code_at(self.rules, guess)}
        others = left[left != guess]
        answers = self.table[guess, others]
        for answer in np.unique(answers):
            group = others[answers == answer]
            if len(group) <= 2:
                total += 2 * len(group) - 1
            else:
                key = answer_key(Answer(*divmod(int(answer), _STRIDE)))
                cost, book[key] = self.solve(group, depth)
                total += cost
        return total, book

    def solve(self, left: Codes, depth: int) -> tuple[int, Book]:
        if (key := left.tobytes()) not in self.solved:
            plans = (self.play_out(left, guess, depth + 1) for guess in self.likeliest(left, depth))
            self.solved[key] = min(plans, key=lambda plan: plan[0])
        return self.solved[key]

    def likeliest(self, left: Codes, depth: int) -> list[int]:
        if len(left) <= _STRIDE * _STRIDE:
            groups = [len(set(answers)) for answers in self.table[np.ix_(left, left)].tolist()]
            if max(groups) >= len(left) - 1:
                return [int(left[np.argmax(groups)])]
        costs = _estimates(self.table, left, self.group_costs)
        widths, keep_ties = self.breadth
        ranked = costs.argsort(stable=True) if keep_ties else np.unique(costs, True)[1]
        useful = ranked[costs[ranked] < self.group_costs[len(left)]]
        return [int(guess) for guess in useful[: widths[min(depth, len(widths) - 1)]]]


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


def _write(name: str, book: Book) -> None:
    path = ROOT / "py/codebreaker/solver" / book_file(name)
    path.write_text(json.dumps(book, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    for name in sys.argv[1:] or [*LEVELS, OPENING_TOTALS]:
        if name == OPENING_TOTALS:
            write_opening_totals()
        else:
            write_book(name)
