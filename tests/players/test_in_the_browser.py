"""Two people on one device."""

import json

import pytest
from playwright.sync_api import expect


@pytest.mark.offline
def test_players_keep_their_play_apart_in_two_tabs_and_one_can_go_and_come_back(visit):
    first = visit()
    playing = first.page.get_by_label("Who is playing")
    first.deal("3456")
    first.play("1122")
    first.turn_on("Symbols")
    expect(playing).to_be_hidden()
    held = first.stored("game/play/normal")

    second = visit(beside=first)
    second.add_player("<b>South")
    expect(second.played_rows).to_have_count(0)
    expect(second.page.locator("body")).not_to_have_class("symbols")
    second.play("1111")
    assert first.stored("game/play/normal") == held, "the first player's stay where they were"
    first.reload()
    first.play("3344")
    expect(playing.locator(":checked")).to_have_text("Player 1")
    expect(second.played_rows).to_have_count(1)

    first.press("Settings")
    first.type_into(first.page.get_by_role("textbox", name="New player’s name"), "<B>south ")
    first.press("Add a player")
    expect(first.dialog).to_contain_text("already a player")
    first.press("Remove <b>South")
    backup = first.download(lambda: first.confirm("Export a backup"))
    assert json.loads(backup["text"])["player"]["name"] == "<b>South"
    second.restarting(lambda: first.confirm("Remove"))
    expect(second.played_rows).to_have_count(2)
    expect(playing).to_be_hidden()
    assert not first.page.evaluate("Object.keys(localStorage).filter((key) => /@\\w+:/.test(key))")
    second.page.close()

    first.import_file(backup["text"])
    expect(first.dialog).to_contain_text("This file is from <b>South")
    first.restarting(lambda: first.confirm("Add as a new player"))
    first.says("Now playing: <b>South")
    expect(first.played_rows).to_have_count(1)
    first.switch_to("Player 1")
    expect(first.played_rows).to_have_count(2)
