"""Careful: make the largest group as small as possible."""

from codebreaker.core.position import Position
from codebreaker.core.rules import Code
from codebreaker.core.work import Work
from codebreaker.solver.minimax import smallest_largest_group
from codebreaker.solver.splitter import Splitter
from codebreaker.text.catalogue import N_

NAME = N_("Careful")
BLURB = N_("Makes the worst answer as useful as it can.")


def choose(position: Position) -> Work[Code]:
    guess, _ = yield from smallest_largest_group(Splitter(position))
    return guess
