"""All that the last release stores opens here, even what its tab writes after the update."""

import json
import subprocess
import sys
from random import Random
from unittest.mock import ANY

import pytest

from support.device import Device, win_on
from support.ledger import parsed, play_in
from support.monkey import any_command
from tools import ROOT

RELEASED_TAB = """
import json, sys
sys.path.insert(0, sys.argv[1])
from codebreaker.app.dispatch import respond
from codebreaker.core.work import finish
for line in sys.stdin:
    print(json.dumps(finish(respond(*json.loads(line)))), flush=True)
"""
SINCE_THEN = [
    "add_player",
    "par",
    "prepare",
    "skip",
    "judge",
    "i_know_this",
    "calendar",
    "mornings",
]


class ReleasedTab(Device):
    """The release's own engine, on the same storage."""

    def __init__(self, engine, saved):
        super().__init__(seed=99)
        self.engine, self.saved = engine, saved

    def respond(self, request):
        request["command"] |= {"others": [], "players": []}
        print(json.dumps([self.saved, request]), file=self.engine.stdin, flush=True)
        return json.loads(self.engine.stdout.readline())


@pytest.fixture
def tabs():
    command = [sys.executable, "-I", "-c", RELEASED_TAB, ROOT / "tests/frozen/engine-3.zip"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as old:
        new = Device()
        yield new, ReleasedTab(old, new.saved)


def test_its_path_streak_milestones_and_puzzles_are_all_still_there(tabs):
    new, old = tabs
    for route in (*["starter/first/next"] * 3, "dailypuzzle", "puzzle/normal/gentle"):
        old.open(route)
        old.win()
    for day in ("2027-03-14", "2027-03-15"):
        win_on(old, day)
    stops, milestones = old.stops(), old.send("stats")["stats"]["milestones"]
    for device in (new, new.moved_elsewhere("home")):
        today, then = device.home()["today"], old.home()["today"]
        assert (today["streak"], then["streak"]) == ("2-day streak", "Normal: 2-day streak")
        assert [day["is_kept"] for day in today["week"]] == [day["is_won"] for day in then["week"]]
        now = {stop["route"]: stop for stop in device.stops().values()}
        for title, was in stops.items():
            is_a_rule = title in ("Exact pegs", "Partial pegs", "Break a code")
            assert now[was["route"]] == was | {"title": ANY, "is_done": was["is_done"] or is_a_rule}
        earned = [each["is_earned"] for each in device.send("stats")["stats"]["milestones"]]
        assert earned == [each["is_earned"] for each in milestones]
        assert device.stats(section="puzzles")["Other solves"] == "5"
        assert device.open("dailypuzzle")["view"]["ending"]["title"] == "Solved."


def test_what_its_tab_plays_under_spare_names_after_the_update_is_kept(tabs):
    new, old = tabs
    new.deal("3456")
    new.win()
    new.press("new")
    ours = new.check("1122")["view"]["rows"]
    old.open("play/normal")
    old.check("6666")
    old.open("play/hard")
    old.win()
    assert {"game/play/normal~", "milestones~"} <= new.saved.keys()

    assert new.open("play/normal")["view"]["rows"] == ours
    new.win()
    assert new.press("new")["view"]["rows"][0]["guess"] == "6666"
    moved = new.moved_elsewhere("")
    for device in (new, moved):
        milestones = device.send("stats")["stats"]["milestones"]
        assert [each["is_earned"] for each in milestones[:3]] == [True, True, False]
        assert (device.stats("hard")["Won"], device.notices) == ("1", [])


def test_whatever_it_stores_goes_whole_into_a_backup(tabs):
    new, old = tabs
    random = Random(5)
    old.open("")
    for _ in range(400):
        kind, fields = any_command(old, random, ["{}"])
        if kind not in SINCE_THEN:
            old.send(kind, **fields)
    backup = json.loads(new.export())
    assert (backup["unreadable"], new.notices) == ({}, [])
    assert play_in(backup["records"]) == play_in(parsed(new.saved)) != set()


@pytest.mark.parametrize("name", ["game/play/normal", "settings", "pack/a"])
def test_a_newer_record_stops_this_version_but_can_still_be_exported(name):
    device = Device()
    device.open("play/normal")
    device.saved[name] = '{"v":99}'
    before = dict(device.saved)
    assert (device.check("1122"), device.is_outdated) == ({}, True)
    assert json.loads(device.export())["unreadable"] == {name: '{"v":99}'}
    assert device.saved == before
