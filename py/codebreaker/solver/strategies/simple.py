"""Steady: open with pairs, then play the lowest code left."""

from codebreaker.core.position import Position
from codebreaker.core.rules import Code, palette
from codebreaker.core.work import Work, at_once
from codebreaker.text.catalogue import N_

NAME = N_("Steady")
BLURB = N_("Opens with pairs, then plays the first code that fits.")


def choose(position: Position) -> Work[Code]:
    if position.rows:
        return at_once(next(position.codes()))
    colours = palette(position.rules)
    return at_once("".join(colours[h // 2 % len(colours)] for h in range(position.rules.pegs)))
