import copy
import json
from random import Random

import pytest

from support.device import Device
from tools import ROOT

FROZEN = (ROOT / "tests/frozen/backup-1.json").read_text("utf-8")


def restored(text):
    device = Device()
    device.load(text)
    return device


def test_a_backup_moves_everything_to_a_new_device_and_never_doubles():
    old, new = Device(1), Device(2)
    old.send("setting", name="symbols", value=True)
    old.deal("3456")
    old.check("1122", "3456")
    old.deal("12345", "hard")
    old.check("11111")
    old.press("cross", colour="8")
    new.open("play/hard")
    message = new.load(old.export())["message"]
    assert message == "Added 2 results, 1 unfinished game, 1 reviewable game and your settings."
    assert new.open("play/hard")["view"] == old.view
    assert new.send("stats") == old.send("stats")
    saved = dict(new.saved)
    assert new.load(old.export())["message"].startswith("Nothing was added")
    assert new.saved == saved


def test_merging_adds_to_what_is_here_and_keeps_the_game_in_progress():
    ours, theirs = Device(1), Device(2)
    for device, guess in ((ours, "1111"), (theirs, "2222")):
        device.deal("3456")
        device.win()
        device.deal("3456")
        device.check(guess)
    assert "Kept 1 game in progress" in ours.load(theirs.export())["message"]
    assert ours.open("play/normal")["view"]["rows"][0]["guess"] == "1111"
    assert ours.stats()["Won"] == "2"


def test_an_old_backup_does_not_bring_back_a_game_since_finished():
    device = Device()
    device.deal("3456")
    device.check("1111")
    backup = device.export()
    device.win()
    device.press("new")
    device.load(backup)
    assert device.open("play/normal")["view"]["rows"] == []
    assert [device.stats()[name] for name in ("Played", "Won")] == ["1", "1"]


def test_a_game_played_further_elsewhere_catches_up():
    phone = Device(1)
    phone.deal("3456")
    phone.check("1111")
    laptop = restored(phone.export())
    phone.check("2222", "3456")
    laptop.load(phone.export())
    assert laptop.open("play/normal")["view"]["outcome"] == "won"
    assert [laptop.stats()[name] for name in ("Played", "Won")] == ["1", "1"]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True, ensure_ascii=False),
    ],
)
def test_a_backup_resaved_by_an_editor_imports_the_same(resave):
    assert restored(resave(FROZEN)).send("stats") == restored(FROZEN).send("stats")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not complete JSON"),
        (FROZEN[:-200], "not complete JSON"),
        ("[" * 100_000, "not complete JSON"),
        ('{"name": "another app"}', "not a Code Breaker backup"),
        ('{"app": "code-breaker", "v": 2}', "newer version"),
        (FROZEN.replace('"guesses": 1', '"guesses": -1'), "number of guesses is out of range"),
        (" " * 20_000_001, "over 20 MB"),
    ],
    ids=range(7),
)
def test_a_bad_file_names_its_cause_and_changes_nothing(text, cause):
    device = Device()
    assert cause in device.load(text)["message"]
    assert device.saved == {}


def test_a_backup_with_any_one_value_changed_imports_or_is_refused():
    random, backup, outcomes = Random(1), json.loads(FROZEN), set()
    strange = [
        None,
        True,
        -1,
        0,
        3,
        10**30,
        1.5,
        "",
        "1122",
        "<b>",
        "easy",
        "play/hard",
        [],
        [[]],
        {},
    ]
    for _ in range(500):
        changed = holder = copy.deepcopy(backup)
        key = "records"
        while holder[key] and isinstance(holder[key], dict | list) and random.random() < 0.92:
            holder = holder[key]
            key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = random.choice(strange)
        device = Device()
        refused = device.load(json.dumps(changed)).get("refused", False)
        outcomes.add(refused)
        assert not (refused and device.saved)
        device.send("stats")
        for name in list(device.saved):
            if name.startswith(("game/", "duel/")):
                device.open(name.removeprefix("game/").replace("duel", "computer"))
                assert not device.notices
    assert outcomes == {True, False}
