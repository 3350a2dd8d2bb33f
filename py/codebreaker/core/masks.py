"""Sets of codes as integers, one bit a code, so that one `&` tests thousands of codes."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from codebreaker.core.rules import PALETTE, Code, Colour

BOARDS_KEPT = 4
"""How many boards' tables stay in memory: enough for the levels and one custom board."""

Mask: TypeAlias = int
"""Bit `i` is set when the `i`th code of some fixed list is in the set."""

Layers: TypeAlias = list[Mask]
"""Item `n` holds the codes that pass exactly `n` of the tests made so far."""


def add_test(layers: Layers, passing: Mask) -> Layers:
    """Move the codes that pass one more test up a layer: adding one to many counters at once."""
    raised, carried = [], 0
    for layer in layers:
        moved = layer & passing
        raised.append(layer ^ moved | carried)
        carried = moved
    raised.append(carried)
    return raised


class Masks:
    """For a list of codes, which have a colour in a hole, and which hold it at least n times."""

    def __init__(self, count: int, at: list[dict[Colour, Mask]]) -> None:
        self.count = count
        self.everything: Mask = (1 << count) - 1
        self.at = at
        self.at_least: dict[Colour, list[Mask]] = {}
        for colour in at[0]:
            at_least = [self.everything] + [0] * (len(at) + 1)
            for hole in at:
                # Downwards, so that one hole is not counted twice.
                for times in range(len(at), 0, -1):
                    at_least[times] |= at_least[times - 1] & hole[colour]
            self.at_least[colour] = at_least

    def by_exact(self, guess: Code) -> Layers:
        """The codes, by how many exact pegs they give `guess`."""
        return self._layers(hole[colour] for hole, colour in zip(self.at, guess, strict=True))

    def by_scored(self, guess: Code) -> Layers:
        """The codes, by how many pegs of `guess` score, exact or partial."""
        # A guess may be longer than these codes, when they are only the ends of longer ones.
        nths = ((colour, guess.count(colour, 0, hole + 1)) for hole, colour in enumerate(guess))
        return self._layers(self.at_least[c][nth] for c, nth in nths if nth <= len(self.at))

    def _layers(self, tests: Iterable[Mask]) -> Layers:
        layers = [self.everything]
        for passing in tests:
            layers = add_test(layers, passing)
        return layers


def board_masks(pegs: int, colours: int) -> Masks:
    """Masks over every code of a board, in ascending order."""
    count = colours**pegs
    at = []
    for hole in range(pegs):
        run = colours ** (pegs - hole - 1)
        # As on an odometer, a hole shows each colour for `run` codes and then starts again. So
        # one pattern of bits serves every colour, shifted along.
        lowest = int(("0" * run * (colours - 1) + "1" * run) * colours**hole, 2)
        at.append({colour: lowest << run * i for i, colour in enumerate(PALETTE[:colours])})
    return Masks(count, at)


def listed_masks(codes: Sequence[Code], colours: str) -> Masks:
    """Masks over just these codes: short integers, and so quick ones."""
    pegs, text = len(codes[0]), "".join(codes)
    as_bits = {
        colour: str.maketrans(colours, "".join("01"[other == colour] for other in colours))
        for colour in colours
    }
    # A hole's column of digits, translated to 0s and 1s and read in base 2, is its mask. It is
    # reversed because the first code is the lowest bit.
    columns = [text[hole::pegs][::-1] for hole in range(pegs)]
    at = [{c: int(column.translate(as_bits[c]), 2) for c in colours} for column in columns]
    return Masks(len(codes), at)
