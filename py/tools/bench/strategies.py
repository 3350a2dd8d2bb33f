"""How good the solver is. These run on the host's Python."""

from random import Random
from time import process_time

from codebreaker import LEVELS, Rules, next_guess, score
from codebreaker.core.rules import BULLS_AND_COWS, board_named
from codebreaker.core.work import finish
from codebreaker.solver.strategies import STRATEGIES
from codebreaker.solver.totals import play_all, tabled_lengths, total_of
from tools.bench.setup import Bench


def totals(bench: Bench) -> None:
    for level, rules in bench.some(LEVELS.items()):
        for strategy in STRATEGIES:
            lengths = finish(play_all(rules, strategy))
            total = total_of(lengths)
            bench.report.target(
                lengths == tabled_lengths(rules, strategy),
                f"{level} {strategy}, as tabled: total {total:,}, "
                f"average {total / sum(lengths):.3f}, worst game {len(lengths)}",
            )


def other_boards(bench: Bench) -> None:
    total = total_of(finish(play_all(board_named(bench.size(BULLS_AND_COWS, "2x3")), "best")))
    bench.report.at_most(f"Bulls and Cows, {total:,}, against the optimum", total / 26_274, 1.015)
    rules, random, times = Rules(6, 8, True, 15), Random(1), []
    for _game in bench.some(range(20)):
        secret, *guesses = ("".join(random.choices("12345678", k=6)) for _ in range(4))
        history = [(guess, score(guess, secret)) for guess in guesses]
        for rows in bench.some(range(len(history), -1, -1)):
            start = process_time()
            next_guess(rules, history[:rows], "knuth")
            times.append(process_time() - start)
    bench.report.note(f"knuth on 6 × 8, on CPython, worst of {len(times)}: {max(times):.1f} s")
