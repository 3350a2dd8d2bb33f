"""Knuth's rule: play the guess whose largest group is smallest.

Trying every guess is too slow, so the search finds the size first and the guess afterwards. A few
codes left give a size to beat. Bags are then taken from the most promising, until one's floor
shows that neither it nor any later bag can beat that size.
"""

from bisect import bisect_left
from collections.abc import Iterator
from math import ceil
from operator import truediv

from codebreaker.core.rules import LIMITS, Code, Refusal
from codebreaker.core.work import Work
from codebreaker.solver.splitter import Bag, Halves, Splitter, bag_of, orders

_SEED_GUESSES = 24
_MOST_GUESSES = 1_000_000
_CODES_PER_SLICE = 64
_WAYS = range(1, max(LIMITS["pegs"]) + 2)


def smallest_largest_group(splitter: Splitter) -> Work[tuple[Code, int]]:
    """The guess and its largest group. Ties go to a code still possible, then to the lowest."""
    seeds = splitter.codes[:: (splitter.count - 1) // _SEED_GUESSES + 1]
    size, witness = min((_largest(splitter, code), code) for code in seeds)
    if size == 1 and len(seeds) == splitter.count:
        return witness, size
    if splitter.is_sample or len(splitter.useful) ** len(witness) > _MOST_GUESSES:
        raise Refusal(
            "Knuth’s rule tries every guess against every code left, and here there are too many."
        )

    floors: dict[Bag, int] = {}
    for bag in splitter.distinct_bags():
        floors[bag] = _floor(splitter, bag)
        if len(floors) % _CODES_PER_SLICE == 0:
            yield

    for bag in sorted(floors, key=floors.__getitem__):
        if floors[bag] >= size:
            break
        if splitter.mirrors_another(bag):
            continue
        for guess in _sift(splitter, bag, orders(bag), size - 1):
            if (largest := _largest(splitter, guess)) < size:
                size, witness = largest, guess
                if size == floors[bag]:
                    break
        yield

    # The size is settled; what remains is the tie rule.
    cut = splitter.cut
    if len(seeds) == splitter.count and witness in seeds:
        return witness, size
    for tried, code in enumerate(splitter.codes if len(seeds) < splitter.count else ()):
        bag = bag_of(code)
        if floors.get(bag, size + 1) <= size and any(
            _within(splitter, bag, [(code[:cut], code[cut:])], size)
        ):
            return code, size
        if tried % _CODES_PER_SLICE == 0:
            yield
    for bag, floor in floors.items():
        if bag > witness:
            break
        if floor <= size:
            lower = orders(bag)[: bisect_left(orders(bag), (witness[:cut], witness[cut:]))]
            witness = next(_within(splitter, bag, lower, size), witness)
            yield
    return witness, size


def _largest(splitter: Splitter, guess: Code) -> int:
    return max(splitter.sizes(guess), default=1)


def _floor(splitter: Splitter, bag: Bag) -> int:
    """No order of `bag` beats this: codes that score n pegs fall into at most n + 1 groups."""
    largest: float = max(map(truediv, map(int.bit_count, splitter.bags[bag]), _WAYS))
    return ceil(largest)


def _within(splitter: Splitter, bag: Bag, guesses: list[Halves], most: int) -> Iterator[Code]:
    return (g for g in _sift(splitter, bag, guesses, most) if _largest(splitter, g) <= most)


def _sift(splitter: Splitter, bag: Bag, guesses: list[Halves], most: int) -> list[Code]:
    """Drop guesses that surely leave more than `most`, judging by their cheapest groups.

    The groups with up to two exact pegs are usually the largest, and each takes a few
    operations where a whole split takes dozens.
    """
    heads, tails = splitter.few_exact
    layers = splitter.bags[bag]
    totals = list(map(int.bit_count, layers))
    # The largest layer rejects most, so it goes first.
    for scored in sorted(range(1, len(layers)), key=totals.__getitem__, reverse=True):
        codes, total = layers[scored], totals[scored]
        if total <= most or not guesses:
            break
        # A group that is too small leaves too many for its neighbours to hold.
        fewest, kept = total - most * scored, []
        for halves in guesses:
            head, tail = halves
            head_0, head_1, head_2 = heads[head]
            tail_0, tail_1, tail_2 = tails[tail]
            none = (codes & head_0 & tail_0).bit_count()
            if not fewest <= none <= most:
                continue
            one = (codes & (head_0 & tail_1 | head_1 & tail_0)).bit_count()
            if not fewest + most - none <= one <= most:
                continue
            two = (codes & (head_0 & tail_2 | head_1 & tail_1 | head_2 & tail_0)).bit_count()
            if scored < 2 or fewest + 2 * most - none - one <= two <= most:
                kept.append(halves)
        guesses = kept
    return [head + tail for head, tail in guesses]
