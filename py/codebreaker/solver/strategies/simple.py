"""Steady: open with pairs, then play the lowest code left."""

from codebreaker.core.position import Position
from codebreaker.core.rules import Code, palette
from codebreaker.core.work import Work, at_once
from codebreaker.solver.splitter import Splitter


def choose(position: Position) -> Work[Code]:
    if position.rows:
        return at_once(next(position.codes()))
    colours = palette(position.rules)
    return at_once("".join(colours[h // 2 % len(colours)] for h in range(position.rules.pegs)))


def measure(splitter: Splitter, guess: Code) -> float | None:
    return (
        splitter.codes.index(guess) + 1
        if splitter.position.rows and guess in splitter.codes
        else None
    )
