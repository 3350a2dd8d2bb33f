"""Rated puzzles, advice and an ending's words, timed from a press to the frame that shows them."""

import json
from statistics import median

from playwright.sync_api import Page

from codebreaker import LEVELS, Rules
from codebreaker.coach.win_in_two import a_sure_win
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import as_shown, name_of_board, palette
from codebreaker.progress.attempts import Attempt, add_attempts
from codebreaker.store.fields import Json
from codebreaker.store.games import GAME
from codebreaker.store.records import Records
from tools.bench.play import FRAME_MS, TIME_CLICK, with_records
from tools.bench.searches import Stopwatch, yardstick_of
from tools.bench.setup import Bench

_RATINGS = (400, 1200, 2500)
_PUZZLES, _THINKING_MS = 8, 1500
_BOARDS = (Rules(3, 4), LEVELS["normal"], LEVELS["hard"], Rules(7, 10, True, 15))
_HINTS_IN_A_TURN = 8


def rated_puzzles(bench: Bench) -> None:
    yardstick, report = yardstick_of(Stopwatch(bench), bench), bench.report
    for rating in bench.some(_RATINGS):
        with _rated(bench, rating, attempts=100) as page:
            waits = [_solve_one(page, bench.size(_THINKING_MS, 0))[1] for _ in _puzzles(bench)]
            hasty = [_solve_one(page, 0)[1] for _ in _puzzles(bench)]
        what = f"Next at a rating of {rating}, slowest {max(waits):.0f} ms"
        report.at_most(what, max(waits) / FRAME_MS, 4, " frames")
        report.note(f"with no time to think: {max(hasty):.0f} ms, {max(hasty) / yardstick:.2f}×")
    checks = []
    for attempts in (100, bench.size(10_000, 100)):
        with _rated(bench, 1200, attempts) as page:
            solves = [_solve_one(page, bench.size(_THINKING_MS, 0))[0] for _ in _puzzles(bench)]
            checks.append(median(solves))
    what = f"the Check that counts, after 10,000 attempts, {checks[1]:.0f} ms, against 100"
    report.at_most(f"{what}, {checks[0]:.0f} ms", checks[1] / checks[0], 2)


def _puzzles(bench: Bench) -> list[int]:
    return bench.some(range(_PUZZLES))


def _rated(bench: Bench, rating: int, attempts: int) -> Page:
    """A player who solves half of the puzzles of one difficulty is rated at that difficulty."""
    records, needs = Records({}), ("no_exact",)
    tried = {
        Attempt(1_700_000_000 + 9000 * n, f"{n:09x}", rating, "normal", needs, bool(n % 2))
        for n in range(attempts)
    }
    add_attempts(records, tried)
    return _opened(bench, {key: json.loads(records.text(key)) for key in records.writes}, "puzzle")


def _opened(bench: Bench, records: dict[str, Json], route: str) -> Page:
    with bench.open_app("second") as page:
        page.evaluate("localStorage.clear()")
    page = with_records(bench, "second", records)
    page.evaluate("(route) => (location.hash = `#/${route}`)", route)
    page.reload()
    page.get_by_text("Ready offline").wait_for(state="attached")
    return page


def _solve_one(page: Page, thinking_ms: int) -> tuple[float, float]:
    """How long Check took, and then Next."""
    saved = page.evaluate("localStorage['code-breaker:/second/:game/rated']")
    game = GAME.from_json("game/rated", json.loads(saved))
    page.wait_for_timeout(thinking_ms)
    page.keyboard.type((a_sure_win(game.position) if game.is_win_in_two else game.secret) or "")
    check = page.evaluate(TIME_CLICK, ["#submit", "#app.ended", None])
    return check, page.evaluate(TIME_CLICK, ["#go-on", "#app:not(.ended)", None])


def advice_and_endings(bench: Bench) -> None:
    """Hints until there is advice, in each of three turns; then a win, and its words."""
    yardstick = yardstick_of(Stopwatch(bench), bench)
    for rules in bench.some(_BOARDS):
        colours, name = palette(rules), name_of_board(rules)
        secret, *guesses = ((colours[n::3] * 7)[: rules.pegs] for n in (0, 1, 2))
        game = Game("bench", Route("custom"), "2027-01-01", rules, secret)
        with _opened(bench, {"game/custom": GAME.to_json(game)}, "custom") as page:
            hints = []
            for guess in (*guesses, secret):
                for _ in range(_HINTS_IN_A_TURN):
                    hint = ["[data-action=hint]", "#app:not(.thinking)", None]
                    hints.append(page.evaluate(TIME_CLICK, hint))
                page.keyboard.type(as_shown(guess))
                shown = "#judgement b" if guess == secret else "#draft:not(.waiting)"
                judged = page.evaluate(TIME_CLICK, ["#submit", shown, None])
        limit = 0.5 if rules.pegs < 7 else 2
        what = f"slowest hint on {name}, {max(hints):.0f} ms"
        bench.report.at_most(what, max(hints) / yardstick, limit)
        bench.report.note(f"the ending's words came after {judged:.0f} ms")
