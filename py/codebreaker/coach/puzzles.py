"""Generate and grade puzzles: scored rows that leave exactly one code, with no row to spare."""

from random import Random

from codebreaker.coach.deduce import walk_through
from codebreaker.coach.facts import Difficulty
from codebreaker.coach.knowledge import Knowledge
from codebreaker.codeset import fitting, nth_code
from codebreaker.position import Position
from codebreaker.rules import Code, Row, Rules, palette, score
from codebreaker.work import Work

# Rows of few colours are easy to read, so they make a gentle puzzle likelier.
_COLOURS_IN_A_ROW = {
    Difficulty.PATTERN: (2, 2, 2, 2, 3),
    Difficulty.ONE_ROW: (2, 3, 3),
}


def generate(rules: Rules, wanted: Difficulty, seed: int) -> Work[Position]:
    random = Random(seed)
    while True:
        secret = nth_code(rules, fitting(rules), random.getrandbits(64))
        position = _rows_that_pin(rules, secret, wanted, random)
        yield
        if position.rows_left > 0 and len(position.rows) > 1:
            hardest = min(wanted, Difficulty.ONE_ROW)
            if ((yield from difficulty(position, hardest)) or Difficulty.MANY_ROWS) == wanted:
                return position


def difficulty(position: Position, hardest: Difficulty) -> Work[Difficulty | None]:
    """How hard the hardest step is, or None if steps up to `hardest` do not reach the code."""
    steps = yield from walk_through(position, hardest)
    if Knowledge(position, (f for step in steps for f in step.facts)).codes.bit_count() > 1:
        return None
    return max(step.difficulty for step in steps)


def _rows_that_pin(rules: Rules, secret: Code, wanted: Difficulty, random: Random) -> Position:
    position = Position(rules)
    while position.count > 1:
        guess = _any_guess(rules, wanted, random)
        answer = score(guess, secret)
        # Such rows say much on their own, which would spoil the hardest grade.
        is_telling = not answer.exact or sum(answer) == rules.pegs
        if guess == secret or (
            wanted == Difficulty.MANY_ROWS and is_telling and random.random() < 0.95
        ):
            continue
        if (after := position.after(Row(guess, answer))).count < position.count:
            position = after
    for row in position.rows:
        without = Position(rules, tuple(other for other in position.rows if other != row))
        if without.count == 1:
            position = without
    return position


def _any_guess(rules: Rules, wanted: Difficulty, random: Random) -> Code:
    if wanted == Difficulty.MANY_ROWS:
        return "".join(random.sample(palette(rules), rules.pegs))
    pool = random.sample(palette(rules), random.choice(_COLOURS_IN_A_ROW[wanted]))
    return "".join(random.choices(pool, k=rules.pegs))
