"""Records of a feature that this version lacks are left alone, and never hide others."""

import json

import pytest

from codebreaker.progress.recent import FINISHED
from support.device import Device, game_record, loose_results

WON = {"level": "normal", "grade": "", "end": "won", "guesses": 3, "reveals": 0, "hints": 0}
STRANGE = {"mode": "relay", "level": "giant", "grade": "unkind", "guesses": 14, "ids": "r1 r2"}
GAME = json.loads(game_record("3456", guesses=["3456"])) | {"route": "relay/normal"}
RECORDS = {
    "pack/mixed": {"v": 2, "groups": [WON | {"mode": "play", "ids": "p1"}, WON | STRANGE]},
    "game/relay/normal": GAME,
    "recent/000000000000001-dealt": GAME | {"v": FINISHED.version, "ended": 1, "uses": []},
    "baton/first": {"v": 1, "runner": 2},
}


@pytest.fixture
def device():
    return Device(saved={name: json.dumps(record) for name, record in RECORDS.items()})


def test_they_hide_nothing_and_raise_no_alarm(device):
    assert device.stats()["Won"] == "1"
    assert (device.send("stats")["stats"]["recent"], device.notices) == ([], [])
    assert device.home()["unfinished"] == []


def test_they_outlast_play_packing_and_an_import(device):
    before = {name: text for name, text in device.saved.items() if not name.startswith("pack")}
    device.saved |= loose_results(50)
    device.open("play/easy")
    device.load(Device(saved=loose_results(5, seed=1)).export())
    assert device.saved.items() >= before.items()
    (pack,) = (json.loads(text) for name, text in device.saved.items() if name.startswith("pack"))
    assert WON | STRANGE | {"tries": 0} in pack["groups"]


def test_a_backup_keeps_them_and_an_import_takes_the_rest(device):
    backup = json.loads(device.export())
    assert backup["unreadable"].keys() == {"baton/first"}
    other = Device(2)
    said = other.load(json.dumps(backup | {"records": RECORDS}))["message"]
    assert said.endswith("Left out 3 records of kinds that this version does not have.")
    assert other.stats()["Won"] == "1"
