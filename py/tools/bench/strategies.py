"""How good the solver and the coach are. These are counts, so they run on the host's Python."""

from random import Random

from codebreaker import LEVELS, Rules, codes_left, score
from codebreaker.coach.deduce import deduce
from codebreaker.coach.facts import Deduction, Fact
from codebreaker.position import Position
from codebreaker.rules import Row
from codebreaker.solver.strategies import STRATEGIES
from codebreaker.work import finish
from tools.bench.lab import Bench
from tools.strategy_totals import game_lengths, total_guesses


def totals(bench: Bench) -> None:
    for level, rules in LEVELS.items():
        for strategy in STRATEGIES:
            lengths = game_lengths(rules, strategy)
            total = total_guesses(lengths)
            bench.report.note(
                f"{level} {strategy}: total {total:,}, "
                f"average {total / lengths.total():.3f}, worst game {max(lengths)}"
            )


def deductions_in_a_game(rules: Rules, random: Random) -> list[Deduction]:
    """Every deduction on offer after each row, for a player who guesses random codes left."""
    secret = random.choice(list(codes_left(rules, [])))
    position, offered = Position(rules), []
    stated: list[Fact] = []
    while (guess := random.choice(list(position.codes()))) != secret:
        position = position.after(Row(guess, score(guess, secret)))
        while step := finish(deduce(position, stated)):
            offered.append(step)
            stated += step.facts
    return offered


def because_clauses(bench: Bench) -> None:
    for level, rules in LEVELS.items():
        steps = [step for seed in range(200) for step in deductions_in_a_game(rules, Random(seed))]
        share = sum(step.explained for step in steps) / len(steps)
        text = f"{level}: {share:.1%} of {len(steps):,} deductions have a because-clause"
        bench.report.target(share >= 0.8, f"{text} (at least 80%)")
