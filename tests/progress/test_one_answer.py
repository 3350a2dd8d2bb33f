"""The home, the path, Stats and endings agree, since they all ask `progress`."""

import json

import pytest

from codebreaker.app import path
from codebreaker.core.route import Route
from support.device import Device, win_on
from support.lessons import context_of, finish_lesson


def solve(device, route, times):
    for _ in range(times):
        device.open(route)
        device.win()


def test_a_reset_clears_the_totals_and_keeps_the_path_and_the_days_played():
    device = Device()
    solve(device, "starter/first/next", 3)
    solve(device, "puzzle/easy/gentle", 3)
    win_on(device, "2027-03-14")
    win_on(device, "2027-03-15")
    solve(device, "dailypuzzle", 1)
    before = device.stops()
    device.send("reset")
    for each in (device, device.moved_elsewhere("home")):
        today = each.home()["today"]
        assert each.stops() == before
        assert (today["code"]["end"], today["puzzle"]["end"], today["streak"]) == ("won", "won", "")
        assert set(each.stats(section="daily").values()) == {"0"}
        assert each.stops()["First puzzles"]["is_done"]
        assert each.stats(section="puzzles")["Other solves"] == "0"
    win_on(device, "2027-03-16")
    assert device.tile("Streak") == "1"


def test_a_lesson_on_ones_own_mistake_earns_its_tick_and_is_offered_again_only_for_a_new_one():
    def miss():
        device.deal("3456")
        device.check("1122", "1211", "3456")
        return device.home()["offer"]

    device = Device()
    device.open(miss()["route"])
    finish_lesson(device)
    assert device.stops()["Nothing scored"]["is_done"]
    assert device.home()["offer"] is None
    assert miss()["label"] == "Practise “Nothing scored”"


def test_the_header_the_ending_and_stats_count_the_same_wins():
    def total(chart):
        return sum(bar["value"] for bar in chart["bars"])

    device = Device()
    win_on(device, "2027-03-15")
    device.deal("3456")
    ending = device.win()["view"]["ending"]
    assert (ending["lines"], ending["chart"]) == (["Your first win on Normal (Classic)!"], None)
    device.deal("3456")
    ending = device.win()["view"]["ending"]
    classic = device.send("stats")["stats"]["levels"][1]["sections"][0]
    assert (device.tile("Wins"), total(ending["chart"]), total(classic["chart"])) == ("2", 2, 2)


def test_first_puzzles_and_late_dailies_are_in_a_total_but_in_no_streak():
    device = Device()
    solve(device, "starter/first/next", 2)
    solve(device, "daily/normal/2027-03-14", 1)
    assert device.stats(section="puzzles")["Other solves"] == "2"
    daily = device.stats(section="daily")
    assert [daily[each] for each in ("Earlier days won", "Days won", "Streak")] == ["1", "0", "0"]


@pytest.mark.parametrize(
    ("after", "undone", "route"),
    [
        ("learn/no-exact", ["exact_pegs", "must_score"], "starter/first/next"),
        ("puzzle/hard/fiendish", ["exact_pegs", "must_score"], "learn/exact-pegs/afresh"),
        ("puzzle/hard/fiendish", ["must_score"], "starter/first/next"),
    ],
)
def test_the_way_on_looks_onwards_and_then_from_the_start(after, undone, route):
    device = Device()
    device.open("learn")
    done = [lesson for lesson in path.lessons() if lesson not in undone]
    device.saved["lessons"] = json.dumps(json.loads(device.saved["lessons"]) | {"done": done})
    assert path.way_on(context_of(device), Route.parse(after))["route"] == route
