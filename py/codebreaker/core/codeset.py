"""Sets of codes, such as the codes left: those that would have earned every answer so far."""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache, reduce
from operator import and_, or_

from codebreaker.core.masks import BOARDS_KEPT, Mask
from codebreaker.core.rules import (
    LIMITS,
    PALETTE,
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
from codebreaker.core.space import Blocks, Space, space_of

_FROM_ZERO = str.maketrans(PALETTE, "0123456789")


class CodeSet:
    """Some of a board's codes. `len`, `in` and iterating, which ascends, are public."""

    def __init__(self, rules: Rules, blocks: Blocks) -> None:
        self.rules, self.blocks = rules, blocks

    def __len__(self) -> int:
        return sum(self._sizes)

    def __bool__(self) -> bool:
        return any(self.blocks)

    def __iter__(self) -> Iterator[Code]:
        return space_for(self.rules).codes_in(self.blocks)

    def __contains__(self, code: object) -> bool:
        rules = self.rules
        if not isinstance(code, str) or len(code) != rules.pegs or code.strip(palette(rules)):
            return False
        block, bit = divmod(index_of(rules, code), space_for(rules).ends.count)
        return bool(self.blocks[block] >> bit & 1)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CodeSet) and (self.rules, self.blocks) == (
            other.rules,
            other.blocks,
        )

    def __hash__(self) -> int:
        return hash(self.blocks)

    def __repr__(self) -> str:
        return f"CodeSet({len(self)} codes)"

    def __and__(self, other: "CodeSet") -> "CodeSet":
        return self._combined(and_, other)

    def __or__(self, other: "CodeSet") -> "CodeSet":
        return self._combined(or_, other)

    def __sub__(self, other: "CodeSet") -> "CodeSet":
        return self._combined(lambda ours, theirs: ours ^ ours & theirs, other)

    def narrowed(self, rows: Iterable[Row]) -> "CodeSet":
        """Those of these codes that fit the rows."""
        return reduce(and_, (fitting_row(self.rules, row) for row in rows), self)

    def is_within(self, other: "CodeSet") -> bool:
        return all(a & b == a for a, b in zip(self.blocks, other.blocks, strict=True))

    def nth(self, n: int) -> Code:
        """Code number `n`, from zero, wrapping round."""
        rank, index = n % len(self), 0
        while rank >= self._sizes[index]:
            rank, index = rank - self._sizes[index], index + 1
        block, space = self.blocks[index], space_for(self.rules)
        bit = bisect(
            range(block.bit_length()), rank, key=lambda i: (block & (2 << i) - 1).bit_count()
        )
        return space.code_at(index * space.ends.count + bit)

    def groups(self, guess: Code) -> dict[Answer, int]:
        """The size of each group that `guess` splits these into, empty groups included."""
        sizes = dict.fromkeys(possible_answers(self.rules.pegs), 0)
        tallies = space_for(self.rules).tallies(guess)
        for block, (sure, counted, by_exact, by_scored) in zip(self.blocks, tallies, strict=True):
            for scored, layer in enumerate(by_scored if block else (), counted):
                codes = block & layer
                for exact in range(sure, min(scored + 1, sure + len(by_exact)) if codes else 0):
                    if group := codes & by_exact[exact - sure]:
                        sizes[Answer(exact, scored - exact)] += group.bit_count()
        return sizes

    @cached_property
    def _sizes(self) -> list[int]:
        return [block.bit_count() for block in self.blocks]

    def _combined(self, combine: Callable[[Mask, Mask], Mask], other: "CodeSet") -> "CodeSet":
        """Blocks that are shared are combined once, and stay shared."""
        if len(self.blocks) == 1:
            return CodeSet(self.rules, (combine(self.blocks[0], other.blocks[0]),))
        keys = list(zip(map(id, self.blocks), map(id, other.blocks), strict=True))
        pairs = dict(zip(keys, zip(self.blocks, other.blocks, strict=True), strict=True))
        combined = {key: combine(*pair) for key, pair in pairs.items()}
        return CodeSet(self.rules, tuple(map(combined.__getitem__, keys)))


def codes_left(rules: Rules, history: History) -> CodeSet:
    """The secrets that would have earned every answer in `history`."""
    return fitting(rules, valid_rows(rules, history))


def space_for(rules: Rules) -> Space:
    return space_of(rules.pegs, rules.colours)


def fitting(rules: Rules, rows: Iterable[Row] = (), reveal: Reveal | None = None) -> CodeSet:
    """The secrets that fit these rows and this revealed peg."""
    rows, kept = tuple(rows), LIMITS["rows"][-1]
    left = _fitting(rules, rows[:kept]).narrowed(rows[kept:])
    return left & CodeSet(rules, space_for(rules).at(*reveal)) if reveal else left


@lru_cache(maxsize=32)
def fitting_row(rules: Rules, row: Row) -> CodeSet:
    """The codes that fit one row, whether or not they could be secrets."""
    return CodeSet(rules, space_for(rules).answering(*row))


@lru_cache(maxsize=32)
def _fitting(rules: Rules, rows: tuple[Row, ...]) -> CodeSet:
    """Kept, since every view of a game counts the codes left after each of its rows."""
    return _fitting(rules, rows[:-1]) & fitting_row(rules, rows[-1]) if rows else _secrets(rules)


def forget_positions() -> None:
    """For the benchmark, which keeps only tables about the board."""
    fitting_row.cache_clear()
    _fitting.cache_clear()


def index_of(rules: Rules, code: Code) -> int:
    """Where `code` comes among all the board's codes."""
    return int(code.translate(_FROM_ZERO), rules.colours)


def code_at(rules: Rules, index: int) -> Code:
    return space_for(rules).code_at(index)


@lru_cache(maxsize=BOARDS_KEPT)
def _secrets(rules: Rules) -> CodeSet:
    space = space_for(rules)
    secrets = CodeSet(rules, space.everything)
    for colour in "" if rules.repeats else palette(rules):
        secrets -= CodeSet(rules, space.at_least(colour, 2))
    return secrets
