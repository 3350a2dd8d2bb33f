"""Redraw the committed icons and screenshots: `./run pictures`."""

import json
from datetime import datetime

from playwright.sync_api import Browser, Page, sync_playwright

from codebreaker import LEVELS
from codebreaker.coach.misses import SIMPLEST_FIRST
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.progress.attempts import Attempt, add_attempts
from codebreaker.progress.lessons import tick_what_was_shown
from codebreaker.progress.results import Outcome, save_result
from codebreaker.store.games import GAME
from codebreaker.store.records import Records
from tools import ROOT
from tools.build import build_site
from tools.chromium import launch_options
from tools.local_site import play_rows, serving

WEB = ROOT / "web"
WOOD = "#6f4628"

# Name, size, background, and how much of the square the picture fills.
ICONS = (
    ("icon-192", 192, "none", 1),
    ("icon-512", 512, "none", 1),
    ("maskable-512", 512, WOOD, 0.8),
    ("apple-touch-icon", 180, WOOD, 0.94),
)


def draw_icons(browser: Browser) -> None:
    picture = (WEB / "icons/icon.svg").read_text()
    for name, size, background, scale in ICONS:
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(
            f"<style>body{{margin:0;background:{background}}}"
            f"svg{{display:block;scale:{scale}}}</style>{picture}"
        )
        page.screenshot(path=WEB / f"icons/{name}.png", omit_background=True)


def draw_wood(browser: Browser) -> None:
    """Drawn once here, because a browser takes a tenth of a second over the noise filter."""
    page = browser.new_page(viewport={"width": 240, "height": 60})
    grain = (ROOT / "py/tools/wood.svg").read_text()
    page.set_content(f"<style>body{{margin:0}}svg{{display:block}}</style>{grain}")
    page.screenshot(path=WEB / "icons/wood.png", omit_background=True)


def take_screenshots(browser: Browser, address: str) -> None:
    phone = browser.new_page(
        viewport={"width": 390, "height": 844},
        device_scale_factor=2,
        is_mobile=True,
        has_touch=True,
        locale="en-GB",
    )
    desktop = browser.new_page(viewport={"width": 1280, "height": 860})
    _come_home(phone, address)
    _play_a_little(desktop, address)
    for name, page in (("phone", phone), ("desktop", desktop)):
        page.screenshot(path=WEB / f"screenshots/{name}.png", animations="disabled")


def _come_home(page: Page, address: str) -> None:
    """On a Friday, with a streak, a rating and a game to carry on."""
    records, friday = Records({}), datetime(2027, 3, 19, 12)
    game = Game("picture", Route("play", "normal"), "2027-03-19", LEVELS["normal"], "3163")
    records.write("game/play/normal", GAME, game.check("1122").check("3344"))
    for day in range(13, 19):
        save_result(
            records, f"normal-2027-03-{day}", Outcome("daily", "normal", "", "won", 4, 0, 0)
        )
    solves = enumerate("++-+++-++-+++")
    tried = {Attempt(n, f"{n:09x}", 700 + 20 * n, "normal", (), s == "+") for n, s in solves}
    add_attempts(records, tried)
    tick_what_was_shown(records, SIMPLEST_FIRST[:8])
    saved = {f"code-breaker:/:{key}": text for key, text in records.writes.items()}
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(saved)})")
    page.clock.set_fixed_time(friday)
    page.goto(f"{address}#/home")
    page.get_by_text("Ready offline").wait_for()


def _play_a_little(page: Page, address: str) -> None:
    game = GAME.to_json(
        Game("picture", Route("play", "normal"), "2027-03-15", LEVELS["normal"], "3163")
    )
    settings = {"v": 1, "symbols": False, "codes_left": True, "warn": False}
    for key, record in (("game/play/normal", game), ("settings", settings)):
        page.add_init_script(f"localStorage['code-breaker:/:{key}'] = '{json.dumps(record)}'")
    page.goto(address)
    page.get_by_text("Ready offline").wait_for()
    play_rows(page, "1122", "4455", "1336")
    for button in ("Hint", "Show me", "Note it", "Hint", "Show me"):
        _press(page, button)
    page.get_by_role("button", name="Note it").wait_for()
    page.keyboard.type("36")
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")


def _press(page: Page, button: str) -> None:
    page.get_by_role("button", name=button, exact=True).press("Enter")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**launch_options())
        draw_icons(chromium)
        draw_wood(chromium)
        with serving(build_site()) as url:
            take_screenshots(chromium, url)
