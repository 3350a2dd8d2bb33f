"""Pegs in the draft row, and wrong tries at a puzzle, are play: nothing drops them."""

import json

import pytest

from support.device import Device


def place(device, pegs):
    """As the page saves them."""
    draft = {"v": 1, "game": device.view["game"], "turn": device.view["turn"], "pegs": pegs}
    device.saved[f"ui/draft/{device.view['route']}"] = json.dumps(draft)


def draft_on_show(device):
    draft = json.loads(device.saved[f"ui/draft/{device.view['route']}"])
    return draft["pegs"] if draft["game"] == device.view["game"] else ""


def place_three(device):
    place(device, "1230")


def try_a_wrong_answer(device):
    assert device.check("1111")["refused"]


def redraw(device):
    return device.send("refresh", route=device.view["address"], shown=device.view["route"])["view"]


def carry_on(device):
    return [game["route"] for game in device.home()["unfinished"]]


@pytest.mark.parametrize("begin", [place_three, try_a_wrong_answer])
def test_a_begun_puzzle_outlasts_midnight_and_is_on_the_home_until_it_is_finished(begin):
    device = Device()
    device.open("dailypuzzle")
    begin(device)
    device.today = "2027-03-16"
    for view in (redraw(device), device.open("")["view"]):
        assert view["route"] == "dailypuzzle/2027-03-15"
        assert view["note"].startswith("You are finishing yesterday’s puzzle.")
    assert device.home()["today"]["puzzle"]["route"] == "dailypuzzle/2027-03-16"
    for day in range(17, 60):
        device.today = f"2027-{3 + day // 31:02}-{day % 31 + day // 31:02}"
        device.open("dailypuzzle")
    assert carry_on(device) == ["dailypuzzle/2027-03-15"]
    device.open("dailypuzzle/2027-03-15")
    device.win()
    assert carry_on(device) == []


@pytest.mark.parametrize("route", ["dailypuzzle", "daily/normal"])
def test_at_midnight_only_an_untouched_board_turns_to_the_new_day(route):
    begun, untouched = Device(), Device()
    for device in (begun, untouched):
        device.open(route)
        device.today = "2027-03-16"
    place_three(begun)
    assert redraw(untouched)["route"].endswith("03-16")
    assert redraw(begun)["route"].endswith("03-15")
    assert draft_on_show(begun) == "1230"


def test_the_path_deals_no_other_grade_over_a_half_filled_row():
    device = Device()
    game = device.open("puzzle/easy/gentle")["view"]["game"]
    place_three(device)
    assert device.open("puzzle/easy/tricky")["view"]["game"] == game


@pytest.mark.parametrize("route", ["play/normal", "dailypuzzle", "analyse/normal/1122-1-0"])
def test_a_backup_carries_a_half_filled_row_once(route):
    device, other = Device(), Device(1)
    device.open(route)
    place_three(device)
    other.open(route)
    assert "1 row that was being filled" in other.load(device.export())["message"]
    other.open(route)
    assert other.view["rows"] == device.view["rows"]
    assert draft_on_show(other) == "1230"
    assert other.load(device.export())["message"].startswith("Nothing was added: you have it all")


def test_an_import_keeps_our_pegs_and_says_so_and_they_follow_a_game_that_catches_up():
    ours, theirs = Device(), Device(1)
    for device in (ours, theirs):
        device.open("daily/normal")
    place_three(ours)
    theirs.check("1111")
    place(theirs, "6600")
    assert "Kept this device’s pegs" in ours.load(theirs.export())["message"]
    assert ours.guesses("daily/normal") == ["1111"]
    assert draft_on_show(ours) == "1230"


def test_a_damaged_draft_is_done_without():
    device = Device()
    device.open("play/normal")
    device.saved["ui/draft/play/normal"] = "{"
    assert carry_on(device) == []
    assert "ui/draft" not in device.export()
    assert device.notices == []
