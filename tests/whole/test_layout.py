import json

import pytest

from codebreaker.store.games import GAME
from support.tour import PUZZLE, SIZES, settle


def test_every_size_keeps_clear_of_notches(phone):
    page, session = phone.page, phone.page.context.new_cdp_session(phone.page)
    insets = dict.fromkeys(("top", "right", "bottom", "left"), 30)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    padding = "getComputedStyle(document.querySelector('#app')).padding"
    found = set()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found.add(page.evaluate(padding))
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    assert found == {"30px"}


@pytest.mark.parametrize("size", [(390, 720), (360, 640)], ids=str)
def test_a_five_row_puzzle_shows_every_row_on_a_short_phone(phone, size):
    phone.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    phone.store("game/puzzle/hard", json.dumps(GAME.to_json(PUZZLE)))
    phone.go("puzzle/hard")
    settle(phone.page)
    assert (
        phone.page.locator("#rows").evaluate("(rows) => rows.scrollHeight - rows.clientHeight") <= 1
    )
