"""A sure win in two: one guess that no two codes left answer alike, and then the secret."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from random import Random

from codebreaker.coach.difficulty import difficulty_of_two
from codebreaker.core.codeset import CodeSet, fitting, space_for
from codebreaker.core.position import Position
from codebreaker.core.rules import Code, Row, Rules, palette, possible_answers, score
from codebreaker.core.work import Work


def guesses_that_work(position: Position) -> CodeSet:
    """A guess and a code give one answer either way round, so each code sorts all the guesses."""
    rules, space = position.rules, space_for(position.rules)
    working = CodeSet(rules, space.everything)
    for answer in possible_answers(rules.pegs):
        taken = working - working
        for code in position.codes():
            giving_it = CodeSet(rules, space.answering(code, answer))
            working, taken = working - (taken & giving_it), taken | giving_it
    return working


def a_sure_win(position: Position) -> Code | None:
    """One that could win at once, if there is such a one."""
    if position.count > len(possible_answers(position.rules.pegs)):
        return None
    working = guesses_that_work(position)
    return next(iter(working & position.left or working), None)


@lru_cache(maxsize=32)
def missed_sure_win(position: Position, guess: Code, best: Code) -> Code | None:
    """A guess that was sure to win in two, where `guess` was not.

    Trying every guess on the largest boards takes too long, so there only `best` is tried.
    """
    if position.rows_left < 2 or position.is_told_apart_by(guess):
        return None
    if position.is_told_apart_by(best):
        return best
    return a_sure_win(position) if len(position.left.blocks) == 1 else None


def clashes(position: Position, guess: Code) -> Iterator[tuple[Code, Code]]:
    pairs = combinations(position.codes(), 2)
    return ((one, other) for one, other in pairs if score(guess, one) == score(guess, other))


def holes_that_differ(*codes: Code) -> list[int]:
    return [hole for hole, pegs in enumerate(zip(*codes, strict=True)) if len(set(pegs)) > 1]


def most_varied_holes(position: Position) -> list[int]:
    """Those where fewest pairs of the codes agree."""
    pairs = list(combinations(position.codes(), 2))
    agreeing = [sum(a[hole] == b[hole] for a, b in pairs) for hole in range(position.rules.pegs)]
    return [hole for hole, n in enumerate(agreeing) if n == min(agreeing)]


def most_alike(position: Position) -> tuple[Code, Code]:
    return min(combinations(position.codes(), 2), key=lambda pair: len(holes_that_differ(*pair)))


def generate_two(rules: Rules, codes: int, random: Random) -> Work[tuple[Position, int]]:
    """A few rows that leave so many codes, which some guess tells apart; and its difficulty."""
    while True:
        position, secret = Position(rules), fitting(rules).nth(random.getrandbits(64))
        while position.count > codes and len(position.rows) < rules.pegs - 1:
            guess = "".join(random.choices(palette(rules), k=rules.pegs))
            if (after := position.after(Row(guess, score(guess, secret)))).count < position.count:
                position = after
        yield
        if position.count == codes and (working := guesses_that_work(position)):
            share = len(working) / rules.colours**rules.pegs
            return position, difficulty_of_two(rules, codes, share, bool(working & position.left))
