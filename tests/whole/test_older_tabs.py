"""What this version stores does no harm to a tab that still runs an earlier release."""

import json
import subprocess
import sys
from contextlib import contextmanager
from random import Random

import pytest

from support.device import Device, loose_results
from support.monkey import any_command
from tools import ROOT

RELEASED_TAB = """
import json, sys
sys.path.insert(0, sys.argv[1])
from codebreaker.commands import respond
from importlib import import_module
finish = import_module(sys.argv[2]).finish
for line in sys.stdin:
    print(json.dumps(finish(respond(*json.loads(line)))), flush=True)
"""


class ReleasedTab(Device):
    """A release's own engine, on the same storage."""

    def __init__(self, engine, saved):
        super().__init__(seed=99)
        self.engine, self.saved = engine, saved

    def respond(self, request):
        print(json.dumps([self.saved, request]), file=self.engine.stdin, flush=True)
        return json.loads(self.engine.stdout.readline())

    def flatten(self, reply):
        return reply


@contextmanager
def beside(engine, work):
    command = [sys.executable, "-I", "-c", RELEASED_TAB, ROOT / "tests/frozen" / engine, work]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as old:
        new = Device()
        yield new, ReleasedTab(old, new.saved)


@pytest.fixture
def tabs():
    with beside("engine-1.zip", "codebreaker.work") as both:
        yield both


def test_a_released_tab_shares_whatever_it_can_read(tabs):
    new, old = tabs
    new.deal("3456")
    new.send("setting", name="symbols", value=True)
    new.check("1122")
    new.press("cross", colour="1")
    view = old.open("play/normal")["view"]
    assert (len(view["rows"]), view["crossed"], view["settings"]["symbols"]) == (1, "1", True)
    old.check("3456")
    assert new.open("play/normal")["view"]["outcome"] == "won"
    assert old.notices == new.notices == []


def test_a_new_setting_and_new_notes_survive_a_released_tab_and_so_does_its_game(tabs):
    new, old = tabs
    new.deal("3456")
    new.send("setting", name="theme", value="dark")
    new.check("1122")
    ours = new.press("note", colour="3", hole=0)["view"]
    old.open("play/normal")
    assert all("newer version" in notice for notice in old.notices)
    old.send("setting", name="warn", value=True)
    old.check("6666")
    assert new.open("play/normal")["view"] == ours
    new.win()
    assert new.press("new")["view"]["rows"][0]["guess"] == "6666"

    restored = Device()
    restored.load(new.export())
    assert restored.open("")["view"]["settings"]["theme"] == "dark"


def test_nothing_written_here_is_called_damaged_or_overwritten_by_a_released_tab(tabs):
    new, old = tabs
    random = Random(5)
    new.open("")
    for turn in range(400):
        kind, fields = any_command(new, random, ["{}"])
        new.send(kind, **fields)
        if turn % 10 == 0:
            newer = {key: text for key, text in new.saved.items() if json.loads(text)["v"] > 1}
            old.export()
            assert not any("damaged" in notice for notice in old.notices)
            old.open("play/easy")
            old.press("new")
            assert new.saved.items() >= newer.items()
            new.open(new.view["address"])


def test_the_second_release_still_reads_a_pack_with_the_new_kinds_of_game_in_it():
    with beside("engine-2.zip", "codebreaker.core.work") as (new, old):
        for route in ("dailypuzzle", "starter/first", "shared/C3RT-CGD1/in-3"):
            new.open(route)
            new.win()
        new.saved |= loose_results(40)
        new.open("play/easy")
        new.home()
        assert [json.loads(new.saved[key])["v"] for key in new.saved if "pack/" in key] == [1]
        wins = old.open("play/easy")["view"]["tiles"]
        assert old.notices == []
        assert new.tile("Wins") in [tile["value"] for tile in wins]
        old.export()
        assert not any("damaged" in notice for notice in old.notices)
        assert old.open("shared/C3VD-MVXE/in-4")["view"]["route"] == "shared/C3VD-MVXE"
