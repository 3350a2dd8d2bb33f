"""How good the solver is. These are counts, so they run on the host's Python."""

from codebreaker import LEVELS
from codebreaker.core.work import finish
from codebreaker.solver.strategies import STRATEGIES
from codebreaker.solver.totals import play_all, tabled_lengths, total_of
from tools.bench.setup import Bench


def totals(bench: Bench) -> None:
    for level, rules in LEVELS.items():
        for strategy in STRATEGIES:
            lengths = finish(play_all(rules, strategy))
            total = total_of(lengths)
            bench.report.target(
                lengths == tabled_lengths(rules, strategy),
                f"{level} {strategy}, as tabled: total {total:,}, "
                f"average {total / sum(lengths):.3f}, worst game {len(lengths)}",
            )
