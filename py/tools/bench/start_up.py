"""How soon the app is ready, and how much it downloads."""

import gzip
import json
import re
from collections import Counter
from math import inf
from pathlib import Path
from statistics import median
from threading import Lock, Thread
from time import monotonic, sleep
from typing import ClassVar

from codebreaker_cli.serve import QuietHandler, Server
from tools.bench.setup import SITES, Bench
from tools.languages import ENGLISH, translated

STARTS = 11
SETTLE_MS = 500
WARMING_VISITS = 3
WARMING_STAY_MS = 4000
HOSTS_GZIP_LEVEL = 6
BYTES_PER_SECOND = 10_000_000 / 8

_MARKS = """() => new Promise((resolve) => new PerformanceObserver(() => {
    const entries = ["mark", "paint"].flatMap((type) => performance.getEntriesByType(type));
    const marks = entries.map((entry) => [entry.name, entry.startTime]);
    if (marks.some(([name]) => name === "engine-ready")) resolve(Object.fromEntries(marks));
}).observe({type: "mark", buffered: true}))"""
_TIMED = ("board-ready", "tap")
_ARE_MORNINGS_READY = "() => localStorage['code-breaker:/third/@mornings']"
_ON_A_LATER_DAY = """{
    const Real = Date;
    const now = () => Real.now() + DAYS * 864e5;
    window.Date = class extends Real {
        constructor(...parts) { super(...(parts.length ? parts : [now()])); }
        static now = now;
    };
    window.morning = new Promise((resolve) => new PerformanceObserver((_, observer) => {
        observer.disconnect();
        const [link, start] = [document.querySelector("#today-on"), performance.now()];
        const is_home = Number(link.checkVisibility() && !document.querySelector(".opening"));
        const look = () => document.querySelector("#app:not(.opening) #draft")?.checkVisibility()
            ? resolve({is_home, tap: performance.now() - start})
            : requestAnimationFrame(look);
        link.click();
        requestAnimationFrame(look);
    }).observe({type: "mark"}));
}"""


def timed_visit(bench: Bench, copy: str, stay_ms: int = 0) -> dict[str, float]:
    """The page's timing marks, in milliseconds from the start of navigation."""
    with bench.browser.new_page() as page:
        # Let the last tab finish closing, so that its work is not charged to this one.
        page.wait_for_timeout(bench.size(SETTLE_MS, 0))
        page.goto(f"{bench.address}{copy}/", wait_until="commit")
        marks: dict[str, float] = page.evaluate(_MARKS)
        page.wait_for_timeout(stay_ms)
    return marks


def interleaved(bench: Bench, *copies: str) -> list[list[dict[str, float]]]:
    """Visits to each copy in turn, once its caches are warm."""
    for copy in copies * bench.size(WARMING_VISITS, 0):
        # Chromium keeps stock Pyodide's machine code only if the tab stays open while it is made.
        timed_visit(bench, copy, WARMING_STAY_MS)
    rounds = [[timed_visit(bench, copy) for copy in copies] for _ in range(bench.size(STARTS, 1))]
    return [list(visits) for visits in zip(*rounds, strict=True)]


def middle(visits: list[dict[str, float]], mark: str) -> float:
    return median(visit[mark] for visit in visits)


def warm_start(bench: Bench) -> None:
    languages = bench.some([ENGLISH, *translated()])
    for language in languages:
        with bench.open_app(language.tag) as page:
            key = f"code-breaker:/{language.tag}/:ui/language"
            record = json.dumps({"v": 1, "tag": language.tag})
            page.evaluate("([key, record]) => (localStorage[key] = record)", [key, record])
    stock, *ours = interleaved(bench, "stock", *(language.tag for language in languages))
    yardstick = middle(stock, "engine-ready")
    bench.report.note(f"stock Pyodide with the engine from source: {yardstick:.0f} ms")
    for language, visits in zip(languages, ours, strict=True):
        name = language.locale.english_name
        for mark, limit in (("engine-ready", 0.42), ("board-ready", 0.06)):
            ms = middle(visits, mark)
            bench.report.at_most(f"{mark} in {name}, {ms:.0f} ms", ms / yardstick, limit)
        bench.report.note(f"first paint: {middle(visits, 'first-contentful-paint'):.0f} ms")


def new_day(bench: Bench) -> None:
    """Each visit is a day later than the one before, which ended with no game under way."""
    with bench.open_app("third", "daily") as page:
        page.evaluate("localStorage.clear()")
        page.reload()
        page.evaluate(_MARKS)
        page.get_by_role("button", name="Give up").click()
        page.get_by_role("alertdialog").get_by_role("button", name="Give up").click()
        page.wait_for_function(_ARE_MORNINGS_READY)
    for _ in range(bench.size(WARMING_VISITS, 0)):
        timed_visit(bench, "stock", WARMING_STAY_MS)
        timed_visit(bench, "third", WARMING_STAY_MS)
    stock, mornings = [], []
    for days in range(1, bench.size(STARTS, 1) + 1):
        stock.append(timed_visit(bench, "stock"))
        with bench.browser.new_page() as page:
            page.wait_for_timeout(bench.size(SETTLE_MS, 0))
            page.add_init_script(_ON_A_LATER_DAY.replace("DAYS", str(days)))
            page.goto(f"{bench.address}third/", wait_until="commit")
            mornings.append(page.evaluate(_MARKS) | page.evaluate("morning"))
            page.wait_for_function(_ARE_MORNINGS_READY)
    yardstick, home, tap = (middle(stock, "engine-ready"), *(middle(mornings, m) for m in _TIMED))
    bench.report.target(all(each["is_home"] for each in mornings), "every new day opens the home")
    what = f"the home takes taps, {home:.0f} ms, against stock's {yardstick:.0f}"
    bench.report.at_most(what, home / yardstick, 0.06)
    bench.report.at_most(
        f"a tap on today's code gives a board, {tap:.0f} ms", tap / yardstick, 0.06
    )


class SlowHost(QuietHandler):
    """Sends files down one shared 10 Mbit/s line, which also binds the workers."""

    packed: ClassVar[dict[str, bytes]] = {}
    fetched: ClassVar[Counter[str]] = Counter()
    line = Lock()
    bytes_per_second = BYTES_PER_SECOND

    def do_GET(self) -> None:  # noqa: N802
        path = self.path.partition("?")[0].removeprefix("/") or "index.html"
        self.fetched[path] += 1
        body = self.packed[path]
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        if _is_gzipped_by_hosts(path):
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        for start in range(0, len(body), 32_768):
            chunk = body[start : start + 32_768]
            with self.line:
                sleep(len(chunk) / self.bytes_per_second)
            self.wfile.write(chunk)


def _is_gzipped_by_hosts(name: str) -> bool:
    """GitHub Pages compresses only text and WebAssembly."""
    return not name.endswith((".bin", ".png"))


def _as_sent(file: Path) -> bytes:
    content = file.read_bytes()
    return gzip.compress(content, HOSTS_GZIP_LEVEL) if _is_gzipped_by_hosts(file.name) else content


def first_visit(bench: Bench) -> None:
    site, report = SITES / "app", bench.report
    files = [path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()]
    packed = SlowHost.packed = {name: _as_sent(site / name) for name in files}
    SlowHost.bytes_per_second = bench.size(BYTES_PER_SECOND, inf)
    cached = re.findall(r'"path": "(.*?)"', (site / "service-worker.js").read_text("utf-8"))
    total = sum(len(packed[name]) for name in [*cached, "service-worker.js"])
    report.at_most("everything cached, gzipped", total / 1e6, 6.5, " MB")
    head = (site / "index.html").read_text("utf-8").partition("</head>")[0]
    needed = {"index.html", *re.findall(r'(?:href|src)="((?:js|css)/[^"?]+)', head)}
    early = sum(len(packed[name]) for name in needed)
    report.at_most("needed before the board takes input, gzipped", early / 1e3, 80, " KB")

    with Server(("127.0.0.1", 0), SlowHost) as host, bench.browser.new_page() as page:
        Thread(target=host.serve_forever, daemon=True).start()
        start = monotonic()
        page.goto(f"http://127.0.0.1:{host.server_port}/", wait_until="commit")
        marks = page.evaluate(_MARKS)
        first_move = sum(len(packed[name]) for name in list(SlowHost.fetched))
        page.get_by_text("Ready offline").wait_for()
        offline = monotonic() - start
        host.shutdown()
    report.at_most("fetched before the first move, gzipped", first_move / 1e6, 4.8, " MB")
    report.note(
        f"at 10 Mbit/s: board-ready {marks['board-ready'] / 1000:.2f} s, "
        f"engine-ready {marks['engine-ready'] / 1000:.1f} s, ready offline {offline:.1f} s"
    )
    twice = [name for name, times in SlowHost.fetched.items() if times > 1]
    report.target(not twice, f"files fetched more than once: {', '.join(twice) or 'none'}")
