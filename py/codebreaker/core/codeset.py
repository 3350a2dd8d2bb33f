"""The codes left: those that would have earned every answer so far."""

from bisect import bisect
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product

from codebreaker.core.masks import BOARDS_KEPT, Mask, Masks, board_masks
from codebreaker.core.rules import (
    Answer,
    Code,
    History,
    Reveal,
    Row,
    Rules,
    palette,
    possible_answers,
    valid_rows,
)


@dataclass(frozen=True)
class CodeSet:
    """Some of a board's codes. Iterates as digit strings, ascending."""

    _rules: Rules
    _mask: Mask = field(repr=False)

    def __len__(self) -> int:
        return self._mask.bit_count()

    def __iter__(self) -> Iterator[Code]:
        return codes_in(self._rules, self._mask)

    def __contains__(self, code: object) -> bool:
        rules = self._rules
        if not isinstance(code, str) or len(code) != rules.pegs or code.strip(palette(rules)):
            return False
        return bool(self._mask >> index_of(rules, code) & 1)


def codes_left(rules: Rules, history: History) -> CodeSet:
    """The secrets that would have earned every answer in `history`."""
    rows = valid_rows(rules, history)
    return CodeSet(rules, fitting(rules, rows))


def masks_for(rules: Rules) -> Masks:
    return board_masks(rules.pegs, rules.colours)


def fitting(rules: Rules, rows: Iterable[Row] = (), reveal: Reveal | None = None) -> Mask:
    """The secrets that fit these rows and this revealed peg."""
    left = _secrets(rules)
    if reveal:
        left &= masks_for(rules).at[reveal.hole][reveal.colour]
    for row in rows:
        left &= row_mask(rules, row)
    return left


@lru_cache(maxsize=64)
def row_mask(rules: Rules, row: Row) -> Mask:
    """The codes that fit one row."""
    return masks_for(rules).answering(*row)


@lru_cache(maxsize=32)
def groups_of(rules: Rules, left: Mask, guess: Code) -> dict[Answer, int]:
    """The size of each group that `guess` splits `left` into, empty groups included."""
    masks = masks_for(rules)
    by_exact, by_scored = masks.by_exact(guess), masks.by_scored(guess)
    return {
        answer: (left & by_exact[answer.exact] & by_scored[sum(answer)]).bit_count()
        for answer in possible_answers(rules.pegs)
    }


def index_of(rules: Rules, code: Code) -> int:
    """Where `code` comes among all the board's codes."""
    return int(code.translate(_FROM_ZERO), rules.colours)


def code_at(rules: Rules, index: int) -> Code:
    heads, tails = _halves(rules)
    return heads[index // len(tails)] + tails[index % len(tails)]


def nth_code(rules: Rules, mask: Mask, n: int) -> Code:
    """Code number `n` of `mask`, from zero, wrapping round."""
    rank = n % mask.bit_count()
    indexes = range(mask.bit_length())
    return code_at(rules, bisect(indexes, rank, key=lambda i: (mask & (2 << i) - 1).bit_count()))


def codes_in(rules: Rules, mask: Mask) -> Iterator[Code]:
    """The codes of `mask`, ascending."""
    heads, tails = _halves(rules)
    bits, width = bin(mask)[:1:-1], len(tails)
    index = bits.find("1")
    while index >= 0:
        yield heads[index // width] + tails[index % width]
        index = bits.find("1", index + 1)


_FROM_ZERO = str.maketrans("12345678", "01234567")


@lru_cache(maxsize=BOARDS_KEPT)
def _halves(rules: Rules) -> tuple[list[str], list[str]]:
    """Every start and every end of a code: two short tables in place of one of 262,144."""

    def parts(pegs: int) -> list[str]:
        return ["".join(part) for part in product(palette(rules), repeat=pegs)]

    return parts(rules.pegs - rules.pegs // 2), parts(rules.pegs // 2)


@lru_cache(maxsize=BOARDS_KEPT)
def _secrets(rules: Rules) -> Mask:
    masks = masks_for(rules)
    secrets = masks.everything
    if not rules.repeats:
        for at_least in masks.at_least.values():
            secrets &= ~at_least[2]
    return secrets
