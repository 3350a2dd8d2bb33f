"""All the codes of a board, as blocks of bits.

A code is a *start* and an *end*. Each start has one block, with a bit for each end. The levels need
no start at all. On a larger board the tables cover only the ends, and so stay small: whole masks of
ten million bits would take 190 MB.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from typing import TypeAlias

from codebreaker.core.masks import BOARDS_KEPT, Layers, Mask, board_masks
from codebreaker.core.rules import PALETTE, Answer, Code, Colour

Blocks: TypeAlias = tuple[Mask, ...]

LARGEST_BLOCK = 8**6


class Space:
    def __init__(self, pegs: int, colours: int) -> None:
        self._cut = next(cut for cut in range(pegs) if colours ** (pegs - cut) <= LARGEST_BLOCK)
        self._colours, end = PALETTE[:colours], pegs - self._cut
        self.starts = self._parts(self._cut)
        self.ends = board_masks(end, colours)
        self.everything: Blocks = (self.ends.everything,) * len(self.starts)
        # Two short tables of an end's halves, in place of one long one.
        self._fronts, self._backs = self._parts(end - end // 2), self._parts(end // 2)

    def at(self, hole: int, colour: Colour) -> Blocks:
        if hole >= self._cut:
            return (self.ends.at[hole - self._cut][colour],) * len(self.starts)
        return tuple(self.ends.everything if s[hole] == colour else 0 for s in self.starts)

    def at_least(self, colour: Colour, n: int) -> Blocks:
        masks = self.ends.at_least[colour]
        return tuple(masks[min(max(0, n - s.count(colour)), len(masks) - 1)] for s in self.starts)

    def answering(self, guess: Code, answer: Answer) -> Blocks:
        found: dict[tuple[int, int], Mask] = {}
        blocks = []
        for exact, scored, by_exact, by_scored in self.tallies(guess):
            exact, scored = answer.exact - exact, sum(answer) - scored
            if not (0 <= exact < len(by_exact) and 0 <= scored < len(by_scored)):
                blocks.append(0)
                continue
            # Many starts have the same block, and share one copy of it.
            if (key := (exact, id(by_scored[scored]))) not in found:
                found[key] = by_exact[exact] & by_scored[scored]
            blocks.append(found[key])
        return tuple(blocks)

    def tallies(self, guess: Code) -> list[tuple[int, int, Layers, Layers]]:
        """For each start: its own exact and scoring pegs, and the ends by how many they add."""
        by_exact, by_scored = self.ends.by_exact(guess[self._cut :]), cache(self.ends.by_scored)
        bag, tallies = "".join(sorted(guess)), []
        for start in self.starts:
            unscored = bag
            for colour in start:
                unscored = unscored.replace(colour, "", 1)
            exact = sum(map(str.__eq__, start, guess))
            tallies.append((exact, len(bag) - len(unscored), by_exact, by_scored(unscored)))
        return tallies

    def code_at(self, index: int) -> Code:
        start, end = divmod(index, self.ends.count)
        front, back = divmod(end, len(self._backs))
        return self.starts[start] + self._fronts[front] + self._backs[back]

    def codes_in(self, blocks: Blocks) -> Iterator[Code]:
        fronts, backs, width = self._fronts, self._backs, len(self._backs)
        for start, block in zip(self.starts, blocks, strict=True):
            bits = bin(block)[:1:-1]
            index = bits.find("1")
            while index >= 0:
                yield start + fronts[index // width] + backs[index % width]
                index = bits.find("1", index + 1)

    def _parts(self, pegs: int) -> list[str]:
        return list(map("".join, product(self._colours, repeat=pegs)))


@lru_cache(maxsize=BOARDS_KEPT)
def space_of(pegs: int, colours: int) -> Space:
    return Space(pegs, colours)
