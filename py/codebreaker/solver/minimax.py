"""Knuth's rule: play the guess whose largest group is smallest.

Trying every guess is too slow, so the search finds the size first and the guess afterwards. A few
codes left give a size to beat. Bags are then taken from the most promising, until one's floor
shows that neither it nor any later bag can beat that size.
"""

from collections.abc import Iterator

from codebreaker.core.rules import Code
from codebreaker.core.work import Work
from codebreaker.solver.splitter import Bag, Halves, Splitter, bag_of, orders

_SEED_GUESSES = 24
_CODES_PER_SLICE = 64


def smallest_largest_group(splitter: Splitter) -> Work[tuple[Code, int]]:
    """The guess and its largest group. Ties go to a code still possible, then to the lowest."""
    if splitter.count <= _SEED_GUESSES:
        for code in splitter.codes:
            if _largest(splitter, code) == 1:
                return code, 1

    floors: dict[Bag, int] = {}
    for bag in splitter.distinct_bags():
        floors[bag] = _floor(splitter, bag)
        if len(floors) % _CODES_PER_SLICE == 0:
            yield

    seeds = splitter.codes[:: splitter.count // _SEED_GUESSES + 1]
    size, witness = min((_largest(splitter, code), code) for code in seeds)
    for bag in sorted(floors, key=floors.__getitem__):
        if floors[bag] >= size:
            break
        for guess in _sift(splitter, bag, orders(bag), size - 1):
            if (largest := _largest(splitter, guess)) < size:
                size, witness = largest, guess
        yield

    # The size is settled; what remains is the tie rule.
    cut = splitter.cut
    for tried, code in enumerate(splitter.codes):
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
            lower = [halves for halves in orders(bag) if "".join(halves) < witness]
            witness = next(_within(splitter, bag, lower, size), witness)
            yield
    return witness, size


def _largest(splitter: Splitter, guess: Code) -> int:
    return max(splitter.sizes(guess), default=1)


def _floor(splitter: Splitter, bag: Bag) -> int:
    """No order of `bag` beats this: codes that score n pegs fall into at most n + 1 groups."""
    # -(-a // b) is a / b rounded up.
    return max([-(-codes.bit_count() // ways) for ways, codes in enumerate(splitter.bags[bag], 1)])


def _within(splitter: Splitter, bag: Bag, guesses: list[Halves], most: int) -> Iterator[Code]:
    return (g for g in _sift(splitter, bag, guesses, most) if _largest(splitter, g) <= most)


def _sift(splitter: Splitter, bag: Bag, guesses: list[Halves], most: int) -> list[Code]:
    """Drop guesses that surely leave more than `most`, judging by their cheapest groups.

    The groups with no exact peg and with one are usually the largest, and each takes a few
    operations where a whole split takes dozens.
    """
    heads, tails = splitter.heads, splitter.tails
    for scored, codes in enumerate(splitter.bags[bag]):
        total = codes.bit_count()
        if total <= most or not scored:
            continue
        # `heads[head][n]` holds the codes with n exact pegs in the head, and likewise the tail.
        # A group that is too small leaves too many for its neighbours to hold.
        fewest = total - most * scored
        guesses = [
            (head, tail)
            for head, tail in guesses
            if fewest <= (none := (codes & heads[head][0] & tails[tail][0]).bit_count()) <= most
            and fewest + most - none
            <= (
                codes & (heads[head][0] & tails[tail][1] | heads[head][1] & tails[tail][0])
            ).bit_count()
            <= most
        ]
    return [head + tail for head, tail in guesses]
