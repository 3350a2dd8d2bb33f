"""Generate and grade puzzles: scored rows that leave exactly one code, with no row to spare."""

from collections.abc import Sequence
from random import Random

from codebreaker.coach.reasoner import Reasoner, Tier
from codebreaker.coach.solutions import deductions, tier_needed
from codebreaker.core.codeset import fitting
from codebreaker.core.grid import Known, grid_for
from codebreaker.core.position import Position
from codebreaker.core.rules import Code, Row, Rules, palette, score
from codebreaker.core.work import Work

TIERS = {"gentle": Tier.ONE_ROW, "tricky": Tier.MANY_ROWS, "fiendish": Tier.WHAT_IF}
"""A puzzle's grade names the hardest technique that it needs."""

FIRST_TAUGHT = (
    ("nothing_scored", "no_exact"),
    ("nothing_scored", "no_exact", "must_score", "score_used_up"),
)

# Rows of few colours are easy to read, so they make a gentle puzzle likelier.
_COLOURS_IN_A_ROW = {"gentle": (2, 2, 3), "tricky": (2, 3, 3, 4), "fiendish": (3, 4, 4, 5)}
_MOST_WHAT_IFS = _MOST_SOLVED = 3
_MOST_ROWS_TRIED = 20


def generate(rules: Rules, grade: str, seed: int) -> Work[Position]:
    """The first puzzle of this grade with a short solution, or else the shortest of a few."""
    random = Random(seed)
    lengths: dict[Position, int] = {}
    while len(lengths) < _MOST_SOLVED:
        secret = fitting(rules).nth(random.getrandbits(64))
        position = _rows_that_pin(rules, secret, grade, random)
        yield
        if position.rows_left > 0 and len(position.rows) > 1:
            if not (yield from _has_grade(position, grade)):
                continue
            # These take too long to solve for choosing between, and few are long for their grade.
            if grade == "fiendish" and rules.pegs > 4:
                return position
            lengths[position] = len((yield from deductions(position)))
            if lengths[position] <= 2 * rules.pegs - 4 + TIERS[grade]:
                break
    return min(lengths, key=lengths.__getitem__)


def _has_grade(position: Position, grade: str) -> Work[bool]:
    """A Fiendish puzzle must also give way to a few short "what if"s."""
    reasoner = Reasoner(position)
    grid = reasoner.grid
    if tier_needed(reasoner, grid.blank) != TIERS[grade]:
        return False
    known = reasoner.exhaust(grid.blank, Tier.MANY_ROWS)
    for _ in range(_MOST_WHAT_IFS):
        if not grid.code(known):
            ends = [known]
            for after in (yield from reasoner.ideas(known, Tier.WHAT_IF)):
                ends.append(reasoner.exhaust(after, Tier.MANY_ROWS))
                yield
            known = max(ends, key=int.bit_count)
    return bool(grid.code(known))


def _rows_that_pin(rules: Rules, secret: Code, grade: str, random: Random) -> Position:
    position = Position(rules)
    while position.count > 1:
        pool = random.sample(palette(rules), random.choice(_COLOURS_IN_A_ROW[grade]))
        guess = "".join(random.choices(pool, k=rules.pegs))
        after = position.after(Row(guess, score(guess, secret)))
        if guess != secret and after.count < position.count:
            position = after
    for row in position.rows:
        without = Position(rules, tuple(other for other in position.rows if other != row))
        if without.count == 1:
            position = without
    return position


def generate_with(rules: Rules, techniques: Sequence[str], seed: int) -> Work[Position]:
    """A puzzle that these one-row techniques solve, needing the last, with no row to spare."""
    random = Random(seed)
    while True:
        secret = fitting(rules).nth(random.getrandbits(64))
        rows: list[Row] = []
        before = 0
        for _ in range(_MOST_ROWS_TRIED):
            pool = random.sample(palette(rules), random.choice(_COLOURS_IN_A_ROW["gentle"]))
            guess = "".join(random.choices(pool, k=rules.pegs))
            row = Row(guess, score(guess, secret))
            if guess != secret and (known := _found(rules, [*rows, row], techniques)) != before:
                rows, before = [*rows, row], known
            yield
        if not _is_solved(rules, rows, techniques):
            continue
        for row in list(rows):
            if _is_solved(rules, without := [each for each in rows if each != row], techniques):
                rows = without
        is_short = 1 < len(rows) <= rules.pegs
        if is_short and not _is_solved(rules, rows, techniques[:-1]):
            return Position(rules, tuple(rows))


def simplest_techniques(position: Position) -> tuple[str, ...]:
    """The first few that are taught, if those solve the puzzle. Otherwise none, meaning any."""
    enough = (each for each in FIRST_TAUGHT if _is_solved(position.rules, position.rows, each))
    return next(enough, ())


def _found(rules: Rules, rows: Sequence[Row], techniques: Sequence[str]) -> Known:
    reasoner = Reasoner(Position(rules, tuple(rows)), only=techniques)
    return reasoner.exhaust(reasoner.grid.blank, Tier.ONE_ROW)


def _is_solved(rules: Rules, rows: Sequence[Row], techniques: Sequence[str]) -> bool:
    return bool(grid_for(rules).code(_found(rules, rows, techniques)))
