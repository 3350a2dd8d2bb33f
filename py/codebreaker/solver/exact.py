"""Exact search: the fewest lost games, then the fewest guesses, over all the codes left."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from codebreaker.core.masks import Mask
from codebreaker.core.rules import Code, possible_answers
from codebreaker.core.work import Work
from codebreaker.solver.estimate import LOSS, group_cost
from codebreaker.solver.splitter import Splitter

FEW = 20
"""With no more codes left than this, an exact search is quick."""

Split: TypeAlias = tuple[Mask, ...]
"""A guess's groups, without the winning one."""

Options: TypeAlias = dict[Split, Code]
Plan: TypeAlias = tuple[int, Code]

_SPLITS_PER_SLICE = 64
_LONG_SEARCH = 200_000
"""Splits considered."""


class ExactSearch:
    """Branch and bound over the given guesses. Costs are totals over the codes left.

    With a `width`, only that many of the likeliest splits are tried in groups of more than `FEW`
    codes, or once the search has grown long, and the result is no longer sure to be the optimum.
    """

    def __init__(self, splitter: Splitter, guesses: list[Code], width: int | None = None) -> None:
        self._splitter = splitter
        self._guesses = guesses
        self._width = width
        self._pegs = splitter.position.rules.pegs
        self._own_splits = {code: self._split(code) for code in splitter.codes}
        self._effort = 0
        self._has_perfect_code: dict[Mask, bool] = {}
        self._options: Options = {}
        self._plans: dict[tuple[Mask, int], Plan] = {}

    def best(self, rows: int) -> Work[Plan]:
        """The lowest cost, and a guess that reaches it."""
        return self._plan(self._splitter.left, rows, None)

    def cost(self, guess: Code, rows: int) -> Work[int]:
        """The cost of playing `guess` now and perfectly afterwards."""
        total = self._splitter.count
        for group in self._split(guess):
            total += (yield from self._plan(group, rows - 1, None))[0]
        return total

    def _plan(self, left: Mask, rows: int, options: Options | None) -> Work[Plan]:
        size = left.bit_count()
        rows = min(rows, size)
        if size <= 2 or rows <= 1:
            return cost_floor(size, rows, self._pegs), next(self._codes(left))
        if (left, rows) not in self._plans:
            self._plans[left, rows] = yield from self._search(left, rows, options)
        return self._plans[left, rows]

    def _search(self, left: Mask, rows: int, options: Options | None) -> Work[Plan]:
        size = left.bit_count()
        own = yield from _narrowed(((self._own_splits[c], c) for c in self._codes(left)), left)
        # A guess that cannot win costs at least two rows a code, so one that can and does as
        # well ends the search.
        split, code = max(own.items(), key=lambda option: len(option[0]))
        if len(split) == size - 1 or (len(split) == size - 2 and rows > 2):
            # One code takes one guess, and the first of each group two. Any other takes three.
            return 3 * size - 2 - len(split), code

        inherited = options or (yield from self._all_options())
        self._effort += len(inherited)
        if guess := (yield from _tells_all_apart(inherited, left)):
            return 2 * size, guess
        options = yield from _narrowed([*own.items(), *inherited.items()], left)
        firsts = options
        if left == self._splitter.left:
            firsts = {s: guess for s, guess in options.items() if self._splitter.is_distinct(guess)}
        best = (size * (LOSS + rows) + 1, code)
        for tried, (floor, split) in enumerate(self._ranked(firsts, size, rows)):
            if self._width and tried >= self._width and self._effort > _LONG_SEARCH:
                break
            if floor >= best[0]:
                continue
            # Each group starts at its floor and is replaced by its true cost, the largest first,
            # so that a split which cannot win is dropped early.
            floors = {group: self._closer_floor(group, rows - 1) for group in split}
            total = size + sum(floors.values())
            for group in sorted(split, key=int.bit_count, reverse=True):
                if total < best[0]:
                    total += (yield from self._plan(group, rows - 1, options))[0] - floors[group]
                if total >= best[0]:
                    break
            else:
                best = (total, options[split])
        return best

    def _closer_floor(self, left: Mask, rows: int) -> int:
        """Two rows a code, less one only if one of the codes tells all the others apart."""
        size = left.bit_count()
        if left not in self._has_perfect_code:
            splits = (self._own_splits[code] for code in self._codes(left))
            apart = (sum([bool(group & left) for group in split]) for split in splits)
            self._has_perfect_code[left] = size - 1 in apart
        return max(
            cost_floor(size, rows, self._pegs), min(rows, 2) * size - self._has_perfect_code[left]
        )

    def _ranked(self, options: Options, size: int, rows: int) -> list[tuple[int, Split]]:
        """Each split with the least it could cost, the likeliest first."""
        sizes = range(size + 1)
        floors = [cost_floor(n, rows - 1, self._pegs) for n in sizes]
        estimates = [group_cost(n, rows - 1, self._pegs) if n else 0 for n in sizes]
        splits = sorted(options, key=lambda s: sum([estimates[g.bit_count()] for g in s]))
        if size > FEW:
            splits = self._likeliest(splits)
        return [(size + sum([floors[g.bit_count()] for g in s]), s) for s in splits]

    def _likeliest(self, splits: list[Split]) -> list[Split]:
        """Splits with the same sizes are mostly mirror images, so one stands for them all."""
        if not self._width:
            return splits
        unlike: dict[tuple[int, ...], Split] = {}
        for split in splits:
            unlike.setdefault(tuple(sorted(map(int.bit_count, split))), split)
            if len(unlike) == self._width:
                break
        return list(unlike.values())

    def _all_options(self) -> Work[Options]:
        if not self._options:
            splits = ((self._split(guess), guess) for guess in self._guesses)
            self._options = yield from _narrowed(splits, self._splitter.left)
        return self._options

    def _split(self, guess: Code) -> Split:
        return tuple(self._splitter.groups(guess))

    def _codes(self, left: Mask) -> Iterator[Code]:
        return (code for i, code in enumerate(self._splitter.codes) if left >> i & 1)


def _tells_all_apart(options: Options, left: Mask) -> Work[Code | None]:
    """A guess that leaves every code of `left` alone in its group. Most small groups have one."""
    for tried, (split, guess) in enumerate(options.items(), 1):
        for group in split:
            # Clearing the lowest bit leaves something only if the part has two codes or more.
            if (part := group & left) & (part - 1):
                break
        else:
            return guess
        if tried % _SPLITS_PER_SLICE == 0:
            yield
    return None


def _narrowed(splits: Iterable[tuple[Split, Code]], left: Mask) -> Work[Options]:
    """The different ways in which these splits divide `left`, each with its first guess."""
    options: Options = {}
    for tried, (split, guess) in enumerate(splits, 1):
        options.setdefault(tuple(sorted([part for g in split if (part := g & left)])), guess)
        if tried % _SPLITS_PER_SLICE == 0:
            yield
    options.pop((left,), None)
    return options


@lru_cache(maxsize=4096)
def cost_floor(size: int, rows: int, pegs: int) -> int:
    """The cost if every guess could win and used every answer: no plan does better."""
    total, found = 0, 1
    for _ in range(rows):
        total += size
        size = max(0, size - found)
        found *= len(possible_answers(pegs)) - 1
    return total + LOSS * size
