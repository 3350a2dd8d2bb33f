import pytest

from support.device import Device


@pytest.fixture
def device():
    device = Device()
    device.deal("3456")
    return device


def test_one_game_finished_with_a_wrong_clock_misdates_no_other(device):
    times = []
    for days_ahead in (0, 200, -200, 0):
        device.now += days_ahead * 86_400_000
        device.win()
        times.insert(0, device.now)
        device.press("new")
    assert [game["ended"] for game in device.send("stats")["stats"]["recent"]] == times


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
    assert len(stats["trend"]["bars"]) == 12
