"""Careful: make the largest group as small as possible."""

from codebreaker.core.position import Position
from codebreaker.core.rules import Code
from codebreaker.core.work import Work
from codebreaker.solver.minimax import smallest_largest_group
from codebreaker.solver.splitter import Splitter


def choose(position: Position) -> Work[Code]:
    guess, _ = yield from smallest_largest_group(Splitter(position))
    return guess


def measure(splitter: Splitter, guess: Code) -> float | None:
    return max(splitter.position.groups(guess).values())
