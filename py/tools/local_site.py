"""Serve a folder for the length of a `with` block, and play on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from playwright.sync_api import Page

from codebreaker_cli.serve import make_server


@contextmanager
def serving(site: Path) -> Iterator[str]:
    with make_server(site, 0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def play_rows(page: Page, *guesses: str) -> None:
    for guess in guesses:
        rows = page.locator("#played > li")
        played = rows.count()
        page.keyboard.type(guess)
        page.keyboard.press("Enter")
        rows.nth(played).wait_for()
