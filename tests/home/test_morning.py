"""What a start opens: on the first day, and on each day after it."""

import pytest

from support.device import Device, win_on

TOMORROW = "2027-03-16"


def start(device, route=""):
    return device.send("open", route=route, is_a_start=True)["view"]


def test_a_newcomer_starts_on_the_board_under_the_games_name_until_the_first_guess():
    device = Device()
    assert (start(device)["address"], device.view["title"]) == ("play/normal", "Code Breaker")
    device.today = TOMORROW
    assert start(device)["title"] == "Code Breaker"
    assert device.press("hint")["view"]["title"] == "Code Breaker"
    assert device.check("1122")["view"]["title"] == "Classic"


@pytest.mark.parametrize(
    ("is_won", "label", "leads_to"),
    [(True, "Play today’s code", "Daily, 15 Mar"), (False, "Take the first lesson", "Exact pegs")],
)
def test_the_first_ending_offers_one_next_thing_and_the_second_does_not(is_won, label, leads_to):
    for games in (1, 2):
        device = Device()
        for _ in range(games):
            device.deal("3456")
            device.check("1122")
            _ = device.win() if is_won else device.press("give_up")
        assert device.view["go_on"] == (label if games == 1 else "")
        device.press("go_on")
        assert device.view["title"] == (leads_to if games == 1 else "Classic")


def test_the_first_start_of_a_day_opens_the_home_unless_a_link_names_another_place():
    device = Device()
    win_on(device, "2027-03-15", "play/hard")
    assert start(device)["address"] == "play/hard"
    device.today = TOMORROW
    assert start(device)["address"] == "home"
    assert device.open("")["view"]["address"] == start(device)["address"] == "play/hard"
    device.today = "2027-03-17"
    assert start(device, "play/easy")["address"] == "play/easy"


@pytest.mark.parametrize(
    ("route", "kind", "fields"),
    [
        ("play/easy", "check", {"code": "1111"}),
        ("dailypuzzle", "cross", {"colour": "1"}),
        ("computer/easy", "keep_in_head", {}),
        ("learn/exact-pegs", "go_on", {}),
        ("friend/easy", "match", {"names": ["", ""], "rounds": 2}),
    ],
)
def test_a_game_under_way_is_resumed(route, kind, fields):
    device = Device()
    win_on(device, "2027-03-15", "play/hard")
    device.open(route)
    device.press(kind, **fields)
    if route.startswith("computer"):
        device.press("answer", row=0, answer=[1, 1])
    left = device.view["route"]
    assert TOMORROW not in [each["date"] for each in device.send("mornings")["mornings"]]
    device.today = TOMORROW
    assert start(device)["route"] == left


def test_the_prepared_mornings_are_what_those_days_really_open_on():
    device = Device()
    for day, route in (("13", "dailypuzzle"), ("14", "daily/hard"), ("15", "daily/hard")):
        win_on(device, f"2027-03-{day}", route)
    device.home()
    before = dict(device.saved)
    mornings = device.send("mornings")["mornings"]
    assert (device.saved, mornings[0]["date"], len(mornings)) == (before, TOMORROW, 14)
    for morning in mornings:
        then = Device(today=morning["date"], saved=before)
        home, board = morning["views"]
        assert start(then) == home
        assert then.open(home["today"]["code"]["route"])["view"] | {"game": ""} == board
    assert [each["views"][0]["today"]["streak"] for each in mornings[:2]] == ["3-day streak", ""]
