"""The guess that Hint suggests, and why."""

from codebreaker.coach.judge import Judge
from codebreaker.position import Position
from codebreaker.rules import Code
from codebreaker.words import code_words, counted
from codebreaker.work import Work


def suggest(position: Position) -> Work[tuple[Code, str]]:
    """A guess that Review would give full marks, and a sentence that offers it."""
    judge = Judge(position)
    guess = yield from judge.best()
    name, codes = code_words(guess), counted(position.count, "code")
    if position.count == 1:
        return guess, f"Only one code is left: {name}."
    if position.rows_left == 1:
        return guess, f"Try {name}. On the last row, play one of the {codes} left: this is one."
    leaves = f"leaves at most {max(position.groups(guess).values()):,} of these {codes}"
    could_win = (
        "could be the secret, and" if position.allows(guess) else "cannot be the secret, but"
    )
    found = "" if judge.is_exact else " (best found)"
    return guess, f"Try {name}{found}. It {could_win} {leaves}."
