"""The site under test, with the bench's own pages beside it, and a browser to visit them."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar

from playwright.sync_api import BrowserContext, Page, Playwright

from tools import ROOT
from tools.bench.report import Report
from tools.build.runtime import PYODIDE
from tools.chromium import launch_options
from tools.languages import ENGLISH, translated

SITES = ROOT / "build/bench"
HERE = Path(__file__).parent

T = TypeVar("T")


class Bench(NamedTuple):
    browser: BrowserContext
    address: str
    report: Report
    is_trial: bool = False
    """At its smallest, only to show that a part still runs. Its figures mean nothing."""

    def size(self, usual: T, smallest: T) -> T:
        return smallest if self.is_trial else usual

    def some(self, cases: Iterable[T]) -> list[T]:
        """All of them, or in a trial the first."""
        return list(islice(cases, self.size(None, 1)))

    def open_app(self, copy: str = "app", route: str = "") -> Page:
        page = self.browser.new_page()
        page.goto(f"{self.address}{copy}/#/{route}")
        page.get_by_text("Ready offline").wait_for()
        return page


def build_sites(site: Path) -> Path:
    """Copies of the app, so that each has storage of its own, and stock Pyodide."""
    shutil.rmtree(SITES, ignore_errors=True)
    for copy in ("app", "second", "third", *(each.tag for each in (ENGLISH, *translated()))):
        shutil.copytree(site, SITES / copy)
    shutil.copytree(HERE, SITES / "bench")
    shutil.copytree(ROOT / "web/js/worker", SITES / "worker")
    shutil.copytree(ROOT / "web/js", SITES / "js")
    shutil.copytree(PYODIDE, SITES / "stock")
    with TemporaryDirectory() as scratch:
        sources = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / "py/codebreaker", Path(scratch, "codebreaker"), ignore=sources)
        shutil.make_archive(str(SITES / "stock/engine"), "zip", scratch)
    (SITES / "bench/index.html").write_text("<!doctype html><title>Bench</title>")
    (SITES / "stock/index.html").write_text(
        '<!doctype html><script type="module" src="../bench/stock.mjs"></script>'
    )
    return SITES


@contextmanager
def open_bench(playwright: Playwright, address: str, report: Report) -> Iterator[Bench]:
    """A profile on disk, since a private window's caches are too small to hold Pyodide."""
    with TemporaryDirectory() as profile:
        phone: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "locale": "en-GB"}
        options = launch_options() | phone
        with playwright.chromium.launch_persistent_context(profile, **options) as browser:
            browser.set_default_timeout(120_000)
            yield Bench(browser, address, report)
