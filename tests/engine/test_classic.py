import json

import pytest

from support.device import Device


@pytest.fixture
def device():
    device = Device()
    device.deal("3456")
    return device


def test_the_secret_stays_out_of_the_view_until_the_end(device):
    assert "3456" not in json.dumps(device.check("1122"))
    assert device.press("give_up")["view"]["secret"] == "3456"


def test_a_late_or_doubled_move_is_dropped(device):
    at = device.at
    device.check("1122")
    assert device.send("check", at=at, code="3344")["refused"]
    assert len(device.view["rows"]) == 1
    at = device.at
    device.press("new")
    assert device.send("check", at={**at, "turn": 0}, code="3344")["view"]["rows"] == []


@pytest.mark.parametrize(
    ("kind", "fields"), [("check", {"code": "1122"}), ("reveal", {}), ("hint", {})]
)
def test_a_game_counts_from_its_first_move_and_abandoning_is_no_win(device, kind, fields):
    assert not device.view["abandon_warning"]
    device.press(kind, **fields)
    assert "count as played" in device.view["abandon_warning"]
    device.press("new")
    device.press("new")
    assert [device.stats()[name] for name in ("Played", "Won")] == ["1", "0"]


def test_stats_add_up_for_each_level(device):
    device.press("reveal")
    assert "only one" in device.press("reveal")["message"]
    device.check("1122", "3456")
    device.deal("1111")
    device.press("hint")
    device.press("hint")
    device.check("1234", "1233", "1222", "1122", "1111")
    device.deal("2222")
    device.check("1111")
    device.press("give_up")
    assert device.stats() == {
        "Played": "3",
        "Won": "2",
        "Win rate": "67%",
        "Fewest guesses": "2",
        "Average guesses": "3.50",
        "Reveals used": "1",
        "Hints used": "1",
    }
    assert device.stats("easy")["Played"] == "0"
    device.send("reset")
    assert device.stats()["Played"] == "0"


def test_the_revealed_hole_is_random_and_true():
    shown = set()
    for seed in range(30):
        device = Device(seed)
        device.deal("3456")
        shown.add(device.press("reveal")["view"]["secret"])
    assert shown == {"3000", "0400", "0050", "0006"}


def test_the_computer_is_measured_against_the_same_secret(device):
    assert device.press("rival")["refused"]
    device.check("3456")
    rival = device.press("rival")["rival"]
    assert [rival["rows"][i]["guess"] for i in (0, -1)] == ["1123", "3456"]
    assert f"needs {len(rival['rows'])} guesses" in rival["sentence"]


def test_the_last_fifty_games_stay_for_review_even_if_the_clock_goes_back(device):
    for _ in range(52):
        device.now -= 10**6
        device.win()
        last = device.secret
        device.press("new")
    recent = device.send("stats")["stats"]["recent"]
    assert len(recent) == 50
    assert device.review(recent[0]["record"])["secret"]["guess"] == last
    while (stats := device.send("rate")["stats"])["unrated"]:
        pass
    assert len(stats["skill"]["bars"]) == 15


def test_other_modes_leave_the_classic_stats_alone(device):
    for route in ("daily/normal", "puzzle/normal", "custom", "shared/C3RT-CGD1"):
        device.open(route)
        assert device.win()["view"]["outcome"] == "won"
    assert device.stats()["Played"] == "0"
    assert (
        device.stats(section="puzzles")["Gentle"] == device.stats(section="daily")["Streak"] == "1"
    )
