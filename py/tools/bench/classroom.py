"""Marking a class, and starting on a device that a class shares."""

import json
import os
import subprocess
from collections import Counter
from statistics import median
from time import monotonic
from urllib.parse import urlsplit

from playwright.sync_api import FilePayload, Page

from codebreaker.store.player import PLAYER, Player
from tools.bench.play import records_of_games
from tools.bench.setup import Bench
from tools.bench.start_up import interleaved, middle
from tools.made_up_class import files_of_a_class, programs_of_a_class

PUPILS, PLAYERS, GAMES_EACH = 30, 40, 100
LOOK_EVERY_MS = 500
_HOSTS = ("localhost", "127.0.0.1")

_OWN_RUN = """async ([exercise, program]) => {
    const { Sandbox } = await import("../js/school/sandbox.js");
    const [start, sandbox] = [performance.now(), new Sandbox()];
    await new Promise((resolve, reject) =>
        sandbox.run({ exercise, program, board: "normal", seed: 1 }, ({ then, fault }) =>
            fault ? reject(fault) : then && resolve()));
    sandbox.end();
    return performance.now() - start;
}"""


def check_all(bench: Bench) -> None:
    page = bench.open_app(route="class")
    pupils = bench.size(PUPILS, 1)
    # Programs that differ only in their first line, a comment, take the same time alone.
    programs = Counter(
        (exercise, text.partition("\n")[2])
        for pupil in programs_of_a_class(pupils)
        for exercise, text in pupil.items()
    )
    seconds, megabytes = _mark_the_class(page, pupils)
    own_ms = sum(
        page.evaluate(_OWN_RUN, list(each)) * programs[each] for each in bench.some(programs)
    )
    what = (
        f"Check all on {programs.total()} programs, {seconds:.0f} s, against {own_ms / 1000:.0f} s"
    )
    bench.report.at_most(what, 1000 * seconds / own_ms, 0.45)
    broken = page.get_by_role("button", name="Not finished").or_(page.get_by_text("broke down"))
    bench.report.target(not broken.count(), f"programs that broke down: {broken.count()}")
    third = max(1, len(megabytes) // 3)
    early, late = median(megabytes[:third]), median(megabytes[-third:])
    what = f"the browser’s memory in the last third, {late:.0f} MB, against the first"
    bench.report.at_most(what, late / early, 1.2)


def _mark_the_class(page: Page, pupils: int) -> tuple[float, list[float]]:
    files = [
        FilePayload(name=file["name"], mimeType="application/json", buffer=file["text"].encode())
        for file in files_of_a_class(pupils)
    ]
    page.locator("#classroom input[type=file]").set_input_files(files)
    page.get_by_text("Files taken").wait_for()
    start, megabytes = monotonic(), []
    page.get_by_role("button", name="Check all").click()
    (stop := page.get_by_role("button", name="Stop")).wait_for()
    while stop.is_visible():
        megabytes.append(_browser_megabytes())
        page.wait_for_timeout(LOOK_EVERY_MS)
    return monotonic() - start, megabytes


def _browser_megabytes() -> float:
    """Of every process that this one has started."""
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    processes = [tuple(map(int, line.split())) for line in listing.splitlines()]
    family = {os.getpid()}
    while more := {pid for pid, parent, _size in processes if parent in family} - family:
        family |= more
    return sum(size for pid, _parent, size in processes if pid in family) / 1000


def many_players(bench: Bench) -> None:
    """Two names for the one host, since copies on one origin would share their storage."""
    games = records_of_games(GAMES_EACH, recent=20)
    alone, shared = (f"http://{host}:{urlsplit(bench.address).port}/app" for host in _HOSTS)
    for address, players in ((alone, 1), (shared, bench.size(PLAYERS, 2))):
        texts: dict[str, str] = {}
        for n in range(players):
            own = games | {"player": PLAYER.to_json(Player(f"p{n}", f"Desk {n}"))}
            prefix = f"code-breaker:/app/@p{n}" if n else "code-breaker:/app/"
            texts |= {f"{prefix}:{key}": json.dumps(data) for key, data in own.items()}
        with bench._replace(address="").open_app(address) as page:
            page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)
    visits = interleaved(bench._replace(address=""), alone, shared)
    one, many = (middle(each, "engine-ready") for each in visits)
    what = f"start-up with {PLAYERS} players, {many:.0f} ms, against one, {one:.0f} ms"
    bench.report.at_most(what, many / one, 1.1)
