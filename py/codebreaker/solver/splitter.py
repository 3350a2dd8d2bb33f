"""The kernel: how any guess splits the codes left into groups.

How many pegs score depends only on a guess's *bag*, its colours in sorted order. How many are
exact is the sum over its *head* and its *tail*. A board has far fewer bags, heads and tails
than guesses, so each is worked out once and shared.
"""

from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement, permutations, product
from random import Random
from sys import intern
from typing import TypeAlias

from codebreaker.core.codeset import CodeSet, space_for
from codebreaker.core.facts import absent, forces
from codebreaker.core.masks import Layers, Mask, add_test, listed_masks
from codebreaker.core.position import Position
from codebreaker.core.rules import Code, palette

Bag: TypeAlias = str
Halves: TypeAlias = tuple[str, str]

# Above this many codes left, and a quarter of the board, listing costs more than short masks save.
_MOST_LISTED = 12_000
_LEAST_SAMPLED = 2_500
# About how many mask bits cost as much to process as the interpreter's overhead on one guess.
_BITS_PER_STEP = 2_000
# Keeps each table of layers to about 20 MB on the largest boards.
_MOST_BITS_KEPT = 25_000_000


class _ByPrefix(dict[str, Layers]):
    """Layers for a string of pegs, built on demand from those for all but its last peg."""

    def __init__(self, left: Mask, last_test: Callable[[str], Mask]) -> None:
        self._left, self._last_test = left, last_test
        self._most_kept = _MOST_BITS_KEPT // left.bit_length()

    def __missing__(self, pegs: str) -> Layers:
        layers = add_test(self[pegs[:-1]], self._last_test(pegs)) if pegs else [self._left]
        if len(self) > self._most_kept:
            self.clear()
        self[pegs] = layers
        return layers


class Splitter:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.count = position.count
        rules = position.rules
        self.is_sample = self.count > _MOST_LISTED and len(position.left.blocks) > 1
        """Whether a few thousand of the codes left stand for them all, and sizes are estimates."""
        if self.count <= max(_MOST_LISTED, space_for(rules).ends.count // 4) or self.is_sample:
            masks = listed_masks(self.codes, palette(rules))
            self.left = masks.everything
        else:
            masks, self.left = space_for(rules).ends, position.left.blocks[0]
        self.effort = 1 + masks.count // _BITS_PER_STEP
        """The work of trying one guess, where 1 is the least it can be."""
        self._at = masks.at
        self.cut = cut = head_length(rules.pegs)
        self.heads = _ByPrefix(self.left, lambda head: masks.at[len(head) - 1][head[-1]])
        self.tails = _ByPrefix(self.left, lambda tail: masks.at[cut + len(tail) - 1][tail[-1]])
        self.bags = _ByPrefix(self.left, lambda bag: masks.at_least[bag[-1]][bag.count(bag[-1])])

        gone = [c for c in palette(rules) if forces(position.left, absent(c))]
        seen = "".join(row.guess for row in position.rows)
        seen += position.reveal.colour if position.reveal else ""
        self.useful = "".join(c for c in palette(rules) if c not in gone[1:])
        self._twins = "".join(c for c in self.useful if c not in seen and c not in gone)

    @cached_property
    def codes(self) -> list[Code]:
        return list(_sample(self.position.left) if self.is_sample else self.position.left)

    @cached_property
    def few_exact(self) -> list[dict[str, tuple[Mask, Mask, Mask]]]:
        """For every head, and for every tail, the codes with 0, 1 and 2 exact pegs there."""
        tables = []
        for holes in (self._at[: self.cut], self._at[self.cut :]):
            table = {"": (self.left, 0, 0)}
            for at in holes:
                tests = [(colour, at[colour], self.left & ~at[colour]) for colour in self.useful]
                table = {
                    pegs + colour: (none & miss, one & miss | none & hit, two & miss | one & hit)
                    for pegs, (none, one, two) in table.items()
                    for colour, hit, miss in tests
                }
            tables.append(table)
        return tables

    def groups(self, guess: Code) -> list[Mask]:
        """The non-empty groups of `guess`, without the winning one."""
        by_exact = [0] * (len(guess) + 1)
        tail = self.tails[guess[self.cut :]]
        for in_head, head_layer in enumerate(self.heads[guess[: self.cut]]):
            if head_layer:
                for exact, tail_layer in enumerate(tail, in_head):
                    by_exact[exact] |= head_layer & tail_layer
        by_exact.pop()
        return [
            group
            for scored, layer in enumerate(self.bags[bag_of(guess)], 1)
            if layer
            for exact in by_exact[:scored]
            if (group := layer & exact)
        ]

    def sizes(self, guess: Code) -> list[int]:
        sizes = list(map(int.bit_count, self.groups(guess)))
        return [n * self.count // len(self.codes) for n in sizes] if self.is_sample else sizes

    def distinct_bags(self) -> list[Bag]:
        """Bags in ascending order, less those that only mirror a lower one.

        Colours that no code left holds all act alike, and so do colours not yet played.
        """
        pegs, twins, bags = self.position.rules.pegs, self._twins, []
        others = "".join(colour for colour in self.useful if colour not in twins)
        for taken in range(min(len(twins), pegs) + 1):
            first = tuple(twins[:taken])
            rests = combinations_with_replacement(others + twins[:taken], pegs - taken)
            bags += ["".join(sorted(first + rest)) for rest in rests]
        return sorted(bags)

    def mirrors_another(self, bag: Bag) -> bool:
        """Whether swapping colours not yet played makes it a lower bag, with the same groups."""
        counts = list(map(bag.count, self._twins))
        return counts != sorted(counts, reverse=True)

    def every_guess(self) -> list[Code]:
        """Guesses that between them make every split there is; possible secrets come first."""
        guesses = map("".join, product(self.useful, repeat=self.position.rules.pegs))
        return list(dict.fromkeys([*self.codes, *guesses]))

    def is_distinct(self, guess: Code) -> bool:
        """False for a guess that only mirrors a lower one in this position."""
        if not self.position.rows and not self.position.reveal and guess != bag_of(guess):
            return False
        twins = self._twins
        return len(twins) < 2 or twins.startswith(
            "".join([c for c in dict.fromkeys(guess) if c in twins])
        )


def _sample(codes: CodeSet) -> CodeSet:
    """Seeded, so that every device agrees. Each block looks through its own part of one sieve."""
    random, width, step = Random(0), space_for(codes.rules).ends.count, 101
    sieve = -1
    for _halving in range((len(codes) // _LEAST_SAMPLED).bit_length() - 1):
        sieve &= random.getrandbits(width + step * len(codes.blocks))
    return CodeSet(codes.rules, tuple(b & sieve >> step * i for i, b in enumerate(codes.blocks)))


def bag_of(code: Code) -> Bag:
    return "".join(sorted(code))


def head_length(pegs: int) -> int:
    return (pegs + 1) // 2


@lru_cache(maxsize=2048)
def orders(bag: Bag) -> list[Halves]:
    """Every guess made of these pegs, ascending, as head and tail."""
    cut = head_length(len(bag))
    guesses = sorted(set(map("".join, permutations(bag))))
    return [(intern(guess[:cut]), intern(guess[cut:])) for guess in guesses]
