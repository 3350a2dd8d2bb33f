"""Fixtures for the tests that need a browser."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from support.board import Board
from support.calendar import TODAY, starting_at
from support.host import Host
from tools.chromium import launch_options

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    # Optimising Pyodide in the background would take a second core from every short test.
    flags = ["--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation"]
    with playwright.chromium.launch(**launch_options(is_lean=True), args=flags) as launched:
        yield launched


@pytest.fixture
def host(site):
    started = Host(site)
    yield started
    started.stop()


@pytest.fixture
def visit(browser, host, request):
    """Open the game on a new device, or with `beside` in another tab of the same one."""
    contexts, errors = [], []
    usual = {
        "viewport": PHONE,
        "reduced_motion": "reduce",
        "locale": "en-GB",
        "timezone_id": "UTC",
        # Saving the whole site is two fifths of the cost of a first visit.
        "service_workers": "allow" if request.node.get_closest_marker("offline") else "block",
    }

    def open_page(url="", *, beside=None, script=None, clock=None, wait=True, **options):
        if not beside:
            contexts.append(browser.new_context(**usual | options))
            if not clock:
                contexts[-1].add_init_script(starting_at(TODAY))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.on("pageerror", lambda error: errors.append(error))
        if script:
            page.add_init_script(script)
        if clock:
            page.clock.install(time=clock)
        url = url if url.startswith("http") else host.url + url
        page.goto(url, wait_until="commit")
        board = Board(page, urlsplit(url).path.rpartition("/")[0] + "/")
        if wait:
            page.wait_for_load_state("domcontentloaded")
            board.wait_for_engine()
        return board

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture(scope="session")
def running(browser, site):
    """Pages that stay open between tests, since starting Python takes seconds."""
    host, boards = Host(site), {}

    def get(name, **options):
        if name not in boards:
            context = browser.new_context(locale="en-GB", timezone_id="UTC", **options)
            context.add_init_script(starting_at(TODAY))
            page = context.new_page()
            page.goto(host.url)
            boards[name] = Board(page).wait_until_offline_ready()
        board = boards[name]
        board.page.set_viewport_size(options["viewport"])
        board.page.emulate_media(
            color_scheme="light", forced_colors="none", reduced_motion="reduce"
        )
        board.page.evaluate("localStorage.clear(); document.documentElement.style.fontSize = ''")
        board.deal("3456")
        board.keys("Escape")
        return board

    yield get
    host.stop()


@pytest.fixture
def board(running):
    """A fresh Normal game whose secret is 3456."""
    return running("desktop", viewport=DESKTOP)


@pytest.fixture
def phone(running):
    return running("phone", viewport=PHONE, has_touch=True, is_mobile=True)
