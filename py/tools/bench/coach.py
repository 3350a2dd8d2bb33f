"""How good the coach is. These are counts, so they run on the host's Python."""

from collections.abc import Callable
from random import Random

from codebreaker import LEVELS, codes_left, next_guess
from codebreaker.core.position import Position
from codebreaker.core.rules import Code, palette
from tools.bench.setup import Bench
from tools.coach_figures import LONGEST, losses_and_guesses, median_length, seeded_puzzles

BEST_TOTALS = {"easy": 1435, "normal": 5625, "hard": 178_437}


def solutions(bench: Bench) -> None:
    for level, grades in bench.some(LONGEST.items()):
        for grade, most in bench.some(grades.items()):
            length = median_length(seeded_puzzles(level, grade))
            bench.report.at_most(f"{level} {grade}, median", length.steps, most.steps, " steps")
            bench.report.at_most(f"{level} {grade}, median", length.words, most.words, " words")


def any_code_left(position: Position) -> Code:
    return position.left.nth(Random(str(position.rows)).getrandbits(32))


def careless(position: Position) -> Code:
    """Ignores the answers in every other row."""
    if len(position.rows) % 2 == 0:
        return any_code_left(position)
    rules = position.rules
    return "".join(Random(str(position.rows)).choices(palette(rules), k=rules.pegs))


def surveyor(position: Position) -> Code:
    """Tries every colour in its first two rows, and then plays any code left."""
    rules, row = position.rules, len(position.rows)
    if row >= 2 or position.count <= 2:
        return any_code_left(position)
    return (2 * palette(rules))[row * (rules.pegs - 1) :][: rules.pegs]


PLAYERS: dict[str, Callable[[Position], Code]] = {
    "knuth": lambda position: next_guess(position.rules, position.rows, "knuth"),
    "simple": lambda position: next_guess(position.rules, position.rows, "simple"),
    "any code left": any_code_left,
    "careless": careless,
    "surveyor": surveyor,
}


def guesses_lost_add_up(bench: Bench) -> None:
    """Over every secret, a player's losses should be their average less the best player's."""
    for level, rules in bench.some(LEVELS.items()):
        secrets = list(codes_left(rules, []))
        for name, player in bench.some(PLAYERS.items()):
            lost, guesses = losses_and_guesses(rules, player, secrets)
            behind = guesses - BEST_TOTALS[level] / len(secrets)
            what = f"{level}, {name}: loses {lost:.3f} a game, and is {behind:.3f} behind"
            bench.report.at_most(what, 100 * abs(lost / behind - 1), 10, "% apart")
