"""Careful: make the largest group as small as possible."""

from codebreaker.core.position import Position
from codebreaker.core.rules import Code
from codebreaker.core.work import Work
from codebreaker.solver.minimax import smallest_largest_group
from codebreaker.solver.splitter import Splitter
from codebreaker.text.catalogue import N_

NAME = N_("Careful")
BLURB = N_("Makes the worst answer as useful as it can.")
MEASURE = N_("Largest group: {value}")


def choose(position: Position) -> Work[Code]:
    guess, _ = yield from smallest_largest_group(Splitter(position))
    return guess


def measure(splitter: Splitter, guess: Code) -> float | None:
    return max(splitter.position.groups(guess).values())
