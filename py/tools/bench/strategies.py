"""How good the solver is. These are counts, so they run on the host's Python."""

from codebreaker import LEVELS
from codebreaker.solver.strategies import STRATEGIES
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
