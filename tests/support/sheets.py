"""`./run sheets [SIZE ...]` draws every screen, in both themes, into build/sheets."""

import sys
from base64 import b64encode
from html import escape

from playwright.sync_api import sync_playwright

from support.board import Board
from support.calendar import TODAY, starting_at
from support.tour import SIZES, every_screen, settle
from tools import ROOT
from tools.build import build_site
from tools.chromium import launch_options
from tools.local_site import serving

SHEETS = ROOT / "build/sheets"
SHEET_WIDTH, SHEET_HEIGHT = 2000, 1800


def photograph(browser, address, sizes):
    """For each size and theme, every screen's name and picture."""
    page = browser.new_page(has_touch=True, is_mobile=True, reduced_motion="reduce")
    page.add_init_script(starting_at(TODAY))
    page.goto(address)
    pictures = {}
    for screen in every_screen(Board(page).wait_until_offline_ready()):
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            for theme in ("light", "dark"):
                page.emulate_media(color_scheme=theme)
                settle(page)
                pictures.setdefault((width, height, theme), []).append((screen, page.screenshot()))
    return pictures


def paste_up(browser, width, height, theme, pictures):
    across = max(2, SHEET_WIDTH // width)
    to_a_sheet = across * max(2, SHEET_HEIGHT // height)
    page = browser.new_page(viewport={"width": across * (width + 8) + 8, "height": height})
    for sheet, start in enumerate(range(0, len(pictures), to_a_sheet), 1):
        figures = "".join(
            f"<div>{escape(name)}<br><img src='data:;base64,{b64encode(png).decode()}'></div>"
            for name, png in pictures[start : start + to_a_sheet]
        )
        style = "display:flex;flex-wrap:wrap;gap:8px;font:16px sans-serif;background:#999"
        page.set_content(f"<body style='{style}'>{figures}")
        page.screenshot(path=SHEETS / f"{width}x{height}-{theme}-{sheet}.png", full_page=True)


if __name__ == "__main__":
    chosen = [tuple(map(int, size.split("x"))) for size in sys.argv[1:]] or SIZES
    with sync_playwright() as playwright, serving(build_site()) as url:
        chromium = playwright.chromium.launch(**launch_options())
        for setting, shots in photograph(chromium, url, chosen).items():
            paste_up(chromium, *setting, shots)
    print(f"The sheets are in {SHEETS}")
