"""One code, one puzzle, one streak and one calendar."""

import json
from datetime import date, timedelta
from random import Random

import pytest

from codebreaker import LEVELS
from support.device import Device, win_on


def streak_of(device):
    return int(device.stats(section="daily")["Streak"])


def test_the_code_on_any_level_or_the_puzzle_keeps_the_one_streak():
    device = Device()
    for day, route in enumerate(("daily/hard", "dailypuzzle", "daily/easy"), 15):
        win_on(device, f"2027-03-{day}", route)
    win_on(device, "2027-03-17", "dailypuzzle")
    today = device.home()["today"]
    assert today["streak"] == "3-day streak"
    assert [day["is_kept"] for day in today["week"]] == [True] * 3 + [False] * 4
    assert [day["name"] for day in today["week"] if day["is_today"]] == ["Wed"]


@pytest.mark.parametrize("seed", range(20))
def test_no_streak_that_was_stored_gets_shorter(seed):
    random, saved, today = Random(seed), {}, date(2027, 3, 15)
    runs = dict.fromkeys(LEVELS, 0)
    for level in LEVELS:
        for back in range(12, 0, -1):
            end = random.choice(["won"] * 5 + ["lost"])
            runs[level] = runs[level] + 1 if end == "won" else 0
            result = {"v": 2, "mode": "daily", "level": level, "grade": "", "end": end}
            result |= {"guesses": 3, "reveals": 0, "hints": 0}
            saved[f"result/{level}-{today - timedelta(back)}"] = json.dumps(result)
    assert streak_of(Device(saved=saved)) >= max(runs.values())


@pytest.mark.parametrize(("is_begun", "finished", "streak"), [(1, 16, 2), (0, 16, 0), (1, 17, 0)])
def test_a_puzzle_counts_if_begun_on_its_day_and_solved_by_the_end_of_the_next(
    is_begun, finished, streak
):
    device = Device()
    win_on(device, "2027-03-14", "dailypuzzle")
    device.today = "2027-03-15"
    device.open("dailypuzzle")
    if is_begun:
        device.press("cross", colour="1")
    device.today = f"2027-03-{finished}"
    assert streak_of(device) == bool(streak), "it stands while the puzzle is being finished"
    win_on(device, device.today, "dailypuzzle/2027-03-15")
    assert streak_of(device) == streak
    assert device.calendar()["days"][14]["games"][1]["state"] == "won"


def test_todays_code_is_on_the_level_last_chosen_for_it():
    device = Device()
    assert device.home()["today"]["code"]["route"] == "daily/normal"
    for route in ("daily/hard", "play/easy", "daily/easy/2027-03-15"):
        device.open(route)
    device.send("refresh", route="daily/normal")
    for each in (device, device.moved_elsewhere("home")):
        today = each.home()["today"]
        assert (today["code"]["route"], today["code"]["pegs"]) == ("daily/hard", "00000")
        assert [option["value"] for option in today["levels"]["options"]] == [
            f"daily/{level}" for level in LEVELS
        ]
        assert each.open("daily")["view"]["level"] == "hard"
    assert today["puzzle"]["detail"] == "Gentle, 4 pegs"


@pytest.mark.parametrize(("first", "second"), [("daily", "dailypuzzle"), ("dailypuzzle", "daily")])
def test_each_ending_leads_to_the_other_and_then_to_tomorrow(first, second):
    device = Device()
    device.open(first)
    device.press("give_up")
    assert not device.view["counts_down"]
    assert device.home()["today"]["onward"]["label"] == device.view["go_on"]
    device.press("go_on")
    assert device.view["mode"] == second
    assert device.win()["view"]["counts_down"]
    assert device.home()["today"]["onward"] is None


def test_one_calendar_has_both_and_opens_any_earlier_day_of_either():
    device = Device()
    win_on(device, "2027-03-01", "daily/hard")
    win_on(device, "2027-03-02", "dailypuzzle")
    device.open("daily/normal")
    device.press("give_up")
    win_on(device, "2027-03-04", "daily/normal/2027-03-03")
    device.open("home")
    calendar = device.calendar()
    days = calendar["days"]
    assert [[game["state"] for game in day["games"]] for day in days[:5]] == [
        ["won", ""], ["lost", "won"], ["won", ""], ["", ""], [],
    ]  # fmt: skip
    assert [day["is_kept"] for day in days[:4]] == [True, True, False, False]
    assert days[0]["label"] == "1 March 2027: counts for your streak, The code: Hard, Won in 1"
    assert [tile["value"] for tile in calendar["tiles"]] == ["0", "2"]
    assert (calendar["chosen"], calendar["earlier"], calendar["later"]) == (4, "2027-02-01", "")
    code, puzzle = device.calendar(calendar["earlier"])["days"][27]["games"]
    assert device.open(code["route"])["view"]["title"] == "Daily, 28 Feb"
    assert device.open(puzzle["route"])["view"]["title"] == "Puzzle, 28 Feb"


def test_giving_up_warns_of_the_streak_only_when_it_is_the_last_chance():
    device = Device()
    win_on(device, "2027-03-14")
    device.today, warned = "2027-03-15", []
    for route in ("daily/easy", "dailypuzzle", "daily/hard", "daily/normal"):
        question = device.open(route)["view"]["questions"]["give_up"]
        warned.append("Your streak will end" in question["consequence"])
        device.press("give_up")
        assert streak_of(device) == (not warned[-1])
    assert warned == [False, False, False, True]
