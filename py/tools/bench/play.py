"""How quickly the running app answers, with a hint under way or years of games stored."""

import json
from datetime import date, timedelta
from random import Random
from statistics import median

from playwright.sync_api import Page

from codebreaker import LEVELS
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.progress.recent import FINISHED, RECENT_GAMES, Finished
from codebreaker.progress.results import PACK, RESULT, Outcome, Pack
from codebreaker.store.fields import Json
from codebreaker.store.games import GAME, game_name
from tools.bench.setup import Bench
from tools.bench.start_up import interleaved, middle

RUNS = 11
FRAME_MS = 1000 / 60

# From a click until the frame that draws `shown`.
TIME_CLICK = """([button, shown, first]) => new Promise((resolve) => {
    if (first) document.querySelector(first).click();
    setTimeout(() => {
        const start = performance.now();
        const look = () => document.querySelector(shown)
            ? resolve(performance.now() - start)
            : requestAnimationFrame(look);
        document.querySelector(button).click();
        requestAnimationFrame(look);
    }, 5 + Math.random() * 17);
})"""
TIME_ROUTE = """([route, title]) => new Promise((resolve) => {
    const start = performance.now();
    const look = () => document.title.includes(title)
        ? resolve(performance.now() - start)
        : requestAnimationFrame(look);
    location.hash = `#/${route}`;
    look();
})"""
_WATCH_TASKS = """() => {
    const start = performance.now();
    const describe = (task) => `${task.duration} ms at ${Math.round(task.startTime - start)} ms`;
    window.longTasks = [];
    new PerformanceObserver((list) => longTasks.push(...list.getEntries().map(describe)))
        .observe({type: "longtask"});
}"""


def check_to_answer(bench: Bench) -> None:
    page, random = bench.open_app(route="play/hard"), Random(1)
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("checkbox", name="Codes left").check()
    page.keyboard.press("Escape")
    page.evaluate(_WATCH_TASKS)
    for name, searching in (("alone", False), ("while a guess is being suggested", True)):
        times = []
        for _ in bench.some(range(RUNS)):
            for row in range(1, 4):
                if searching:
                    page.get_by_role("button", name="Hint").click()
                    page.get_by_role("button", name="Suggest a guess").wait_for()
                page.keyboard.type("".join(random.choices("12345678", k=5)))
                first = "[data-action=suggest]" if searching else None
                shown = f"#played > :nth-child({row})"
                times.append(page.evaluate(TIME_CLICK, ["#submit", shown, first]))
            _abandon(page)
        what = f"Check to answer {name}, median {median(times):.0f} ms"
        bench.report.at_most(what, median(times) / FRAME_MS, 2, " frames")
    long_tasks = ", ".join(page.evaluate("longTasks"))
    bench.report.target(not long_tasks, f"main-thread tasks over 50 ms: {long_tasks or 'none'}")


def _abandon(page: Page) -> None:
    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Abandon").click()
    page.locator("#played > li").first.wait_for(state="detached")


def many_games(bench: Bench) -> None:
    pages = [_with_games(bench, "second", 1_000), _with_games(bench, "third", 10_000)]
    opening = [[_open_stats(page) for page in pages] for _ in bench.some(range(RUNS))]
    few, many = (median(times) for times in zip(*opening, strict=True))
    what = f"Stats with 10,000 games, {many:.0f} ms, against 1,000, {few:.0f} ms"
    bench.report.at_most(what, many / few, 2)
    for page in pages:
        page.close()
    bench.open_app().close()
    none, many = (middle(visits, "engine-ready") for visits in interleaved(bench, "app", "third"))
    what = f"start-up with 10,000 games, {many:.0f} ms, against none, {none:.0f} ms"
    bench.report.at_most(what, many / none, 1.2)


def _with_games(bench: Bench, copy: str, count: int) -> Page:
    return with_records(bench, copy, records_of_games(count))


def records_of_games(count: int, recent: int = RECENT_GAMES) -> dict[str, Json]:
    """Stored as play leaves them at worst: a pack, 39 loose results and the recent games."""
    random, records = Random(count), {}

    def outcome() -> Outcome:
        level, guesses = random.choice(list(LEVELS)), random.randint(1, 10)
        return Outcome(
            "play", level, "", "won", guesses, random.randint(0, 1), random.randint(0, 3)
        )

    ids = [f"{random.getrandbits(48):012x}" for _ in range(count)]
    for game_id in ids[:39]:
        records[f"result/{game_id}"] = RESULT.to_json(outcome())
    records["pack/bench"] = PACK.to_json(Pack({game_id: outcome() for game_id in ids[39:]}))
    for ended, game_id in enumerate(ids[:recent]):
        game = Game(game_id, Route.parse("play/normal"), "2027-01-01", LEVELS["normal"], "3456")
        finished = Finished(game.check("1122").check("3344").check("3456"), ended, lost=20)
        records[finished.name] = FINISHED.to_json(finished)
    return records


def with_records(bench: Bench, copy: str, records: dict[str, Json]) -> Page:
    page = bench.open_app(copy)
    texts = {f"code-breaker:/{copy}/:{key}": json.dumps(data) for key, data in records.items()}
    page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)
    return page


def _open_stats(page: Page) -> float:
    """The first opening after a start, when nothing about the panel is cached."""
    page.bring_to_front()
    page.reload()
    page.get_by_text("Ready offline").wait_for()
    return float(page.evaluate(TIME_CLICK, ["[data-open=stats]", "#stats-level dd", None]))


def unfinished_games(bench: Bench) -> None:
    pages = [
        _with_unfinished(bench, "second", 30),
        _with_unfinished(bench, "third", bench.size(3000, 30)),
    ]
    dealing = [
        [_deal_daily(page, day) for page in pages] for day in range(1, bench.size(RUNS, 1) + 2)
    ]
    few, many = (median(times) for times in zip(*dealing[1:], strict=True))
    what = f"dealing a daily with 3,000 games unfinished, {many:.0f} ms, against 30, {few:.0f} ms"
    bench.report.at_most(what, many / few, 2)


def _with_unfinished(bench: Bench, copy: str, count: int) -> Page:
    records = {}
    for day in (str(date(2010, 1, 1) + timedelta(n)) for n in range(count)):
        game = Game(day, Route.parse(f"daily/hard/{day}"), day, LEVELS["hard"], "12345").check(
            "11111"
        )
        records[game_name(game.route)] = GAME.to_json(game)
        outcome = Outcome("daily", "hard", "", "open", 1, 0, 0)
        records[f"result/{game.result_id}"] = RESULT.to_json(outcome)
    return with_records(bench, copy, records)


def _deal_daily(page: Page, day: int) -> float:
    page.bring_to_front()
    return float(page.evaluate(TIME_ROUTE, [f"daily/hard/2005-01-{day:02}", f"{day} Jan"]))
