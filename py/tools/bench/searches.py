"""The engine's searches in Pyodide, against the JavaScript baseline."""

import json
from collections.abc import Iterator
from itertools import islice, product
from random import Random
from typing import Any, NamedTuple

from codebreaker import LEVELS, codes_left
from codebreaker.board.messages import BoardView
from codebreaker.coach.puzzles import generate
from codebreaker.core.game import GRADES
from codebreaker.core.work import finish
from codebreaker.school.exercises import exercise_named
from codebreaker.solver.strategies import play
from tools.bench.setup import Bench

History = list[tuple[str, int, int]]

REFERENCE: History = [("11234", 0, 2), ("25567", 1, 1), ("38582", 0, 2), ("22445", 2, 1)]
MB = 2**20
_SHORT_MS = 100

_PLAIN_GROUPS = """
def groups(guess, codes):
    found = {}
    for code in codes:
        found.setdefault(score(guess, code), []).append(code)
    return found
"""

_START = """() => new Promise((resolve, reject) => {
    window.stopwatch = new Worker("stopwatch.mjs", {type: "module"});
    stopwatch.onmessage = resolve;
    stopwatch.onerror = (event) => reject(event.message);
}).then(() => {})"""
_TIME = """(job) => new Promise((resolve, reject) => {
    stopwatch.onmessage = (event) => resolve(event.data);
    stopwatch.onerror = (event) => reject(event.message);
    stopwatch.postMessage(job);
})"""


class Timing(NamedTuple):
    ms: float
    result: Any
    heap: int


class Stopwatch:
    def __init__(self, bench: Bench) -> None:
        self._page = bench.browser.new_page()
        self._page.goto(f"{bench.address}bench/")
        self._page.evaluate(_START)
        # Both sides build their tables for the board, and get compiled, before timing starts.
        for rows in range(1, bench.size(len(REFERENCE), 0) + 1):
            self.time("baseline", REFERENCE[:rows])
            self.time("search", REFERENCE[:rows])

    def time(self, name: str, argument: object) -> Timing:
        return Timing(**self._page.evaluate(_TIME, {"name": name, "argument": argument}))

    def best_of_three(self, name: str, argument: object) -> Timing:
        """A short run is repeated, since one pause of the machine's would swamp it."""
        first = self.time(name, argument)
        if first.ms >= _SHORT_MS:
            return first
        more = [self.time(name, argument) for _ in range(2)]
        return min([first, *more], key=lambda timing: timing.ms)


def simple_games() -> Iterator[History]:
    rules, random = LEVELS["hard"], Random(1)
    secrets = list(codes_left(rules, []))
    while True:
        yield [(g, *a) for g, a in finish(play("simple", rules, random.choice(secrets)))]


def positions_in(game: History) -> list[History]:
    """Every position after the opening in which a guess was made."""
    return [game[:rows] for rows in range(1, len(game))]


def smallest_largest_group(bench: Bench) -> None:
    watch, report = Stopwatch(bench), bench.report
    positions = [REFERENCE[:rows] for rows in range(1, len(REFERENCE) + 1)]
    positions += [p for game in islice(simple_games(), 30) for p in positions_in(game)]
    positions = bench.size(positions, [REFERENCE[:3]])
    pairs = [
        (watch.best_of_three("baseline", p), watch.best_of_three("search", p)) for p in positions
    ]
    for theirs, ours in pairs[: len(REFERENCE)]:
        report.note(
            f"{theirs.result['left']:,} left: {ours.ms:.0f} ms, baseline {theirs.ms:.0f} ms"
        )
    agree = sum(theirs.result["largest"] == ours.result for theirs, ours in pairs)
    report.target(agree == len(pairs), f"same group size in {agree} of {len(pairs)} positions")
    slow, fast = (sum(pair[side].ms for pair in pairs) for side in (0, 1))
    speed = f"{slow / fast:.1f}× faster in total, {fast:.0f} ms against {slow:.0f} (at least 10.5×)"
    report.target(slow >= 10.5 * fast, speed)
    large = [pair for pair in pairs if pair[0].result["left"] >= 20]
    theirs, ours = max(large, key=lambda pair: pair[1].ms / pair[0].ms)
    worst = f"worst of {len(large)} with 20 or more left ({theirs.result['left']:,} left)"
    report.at_most(worst, ours.ms / theirs.ms, 1)
    report.at_most("wasm heap", pairs[-1][1].heap / MB, 128, " MB")


def review(bench: Bench) -> None:
    watch, ratios = Stopwatch(bench), []
    first, *games = islice((game for game in simple_games() if len(game) == 7), bench.size(11, 2))
    # The baseline is warm already. This game has ours import its modules.
    watch.time("review", [guess for guess, _, _ in first])
    for game in games:
        theirs = sum(watch.time("baseline", position).ms for position in positions_in(game))
        ours = watch.time("review", [guess for guess, _, _ in game]).ms
        ratios.append(ours / theirs)
        bench.report.note(f"{ours:.0f} ms, baseline {theirs:.0f} ms")
    bench.report.at_most("worst of ten seven-row Hard reviews", max(ratios), 1)


def puzzles(bench: Bench) -> None:
    watch = Stopwatch(bench)
    yardstick = yardstick_of(watch, bench)
    for level in bench.some(LEVELS):
        for grade in GRADES:
            worst = max(
                watch.time("puzzle", [level, grade, seed]).ms for seed in bench.some(range(100))
            )
            what = f"{level} {grade}, worst of 100 seeds, {worst:.0f} ms"
            bench.report.at_most(what, worst / yardstick, 0.5)


def hints(bench: Bench) -> None:
    watch = Stopwatch(bench)
    yardstick = yardstick_of(watch, bench)
    positions = {"games": [p for game in islice(simple_games(), 30) for p in positions_in(game)]}
    for grade in GRADES:
        puzzles = (finish(generate(LEVELS["hard"], grade, seed)) for seed in bench.some(range(50)))
        positions[f"{grade} puzzles"] = [[(g, *a) for g, a in each.rows] for each in puzzles]
    for name, histories in positions.items():
        worst = max(watch.time("first_hint", history).ms for history in bench.some(histories))
        what = f"first hint in Hard {name}, worst of {len(histories)}, {worst:.0f} ms"
        bench.report.at_most(what, worst / yardstick, 0.5)


def yardstick_of(watch: Stopwatch, bench: Bench) -> float:
    yardstick = min(
        watch.time("baseline", bench.size(REFERENCE[:1], REFERENCE)).ms for _ in range(3)
    )
    bench.report.note(f"baseline on the 7,051-code position: {yardstick:.0f} ms")
    return yardstick


def largest_board(bench: Bench) -> None:
    """Games on 7 by 10 with Codes left on, taking a hint and the suggested guess in each row."""
    watch = Stopwatch(bench)
    yardstick, stretch, heap = yardstick_of(watch, bench), 0.0, 0
    worst = dict.fromkeys(("check", "hint", "suggest"), 0.0)
    for secret in bench.some(("A391A57", "1234567", "99992A2", "8A17263", "4455668")):
        watch.time("deal_largest", secret)
        at, guess = {"route": "custom", "address": "custom", "game": "bench", "turn": 0}, ""
        while guess != secret:
            for kind in ("hint", "suggest", "check"):
                timing = watch.time("press", {"kind": kind, "at": at, "code": guess})
                reply, longest = json.loads(timing.result)
                view: BoardView = reply["view"]
                guess, at["turn"] = view["coach"]["suggestion"] or guess, view["turn"]
                worst[kind], heap = max(worst[kind], timing.ms), timing.heap
                stretch = max(stretch, longest)
    for kind, limit in (("check", 0.1), ("hint", 2), ("suggest", 2)):
        bench.report.at_most(f"worst {kind}, {worst[kind]:.0f} ms", worst[kind] / yardstick, limit)
    bench.report.at_most(
        f"longest work without a pause, {stretch:.0f} ms", stretch / yardstick, 0.2
    )
    bench.report.at_most("wasm heap", heap / MB, 256, " MB")


def lab(bench: Bench) -> None:
    watch, program = Stopwatch(bench), exercise_named("smallest").solution
    # The first run also has the browser compile Python's interpreter, which the slow one is spared.
    board, plain = bench.size("normal", "2x3"), exercise_named("score").solution + _PLAIN_GROUPS
    quick = [watch.time("lab_run", [board, program]) for _ in range(2)][-1]
    slow = watch.time("lab_run", [board, plain + program])
    bench.report.target(quick.result == slow.result == 5801, f"exercise 5 totals {quick.result:,}")
    speed = f"{quick.ms:.0f} ms, against {slow.ms:.0f} on exercise 1’s scorer"
    bench.report.target(
        slow.ms >= 10 * quick.ms, f"{speed}: {slow.ms / quick.ms:.1f}× (at least 10×)"
    )


def many_boards(bench: Bench) -> None:
    watch = Stopwatch(bench)
    sizes = product(range(4, 7), range(5, 9), (True, False), range(6, 16, 2))
    boards = [size for size in sizes if size[2] or size[1] >= size[0]]
    Random(1).shuffle(boards)
    heaps = [watch.time("custom_game", board).heap / MB for board in bench.some(boards)]
    halfway = heaps[len(heaps) // 2]
    what = f"wasm heap after {len(boards)} custom boards, {heaps[-1]:.0f} MB, against half as many"
    bench.report.at_most(what, heaps[-1] / halfway, 1.2)
