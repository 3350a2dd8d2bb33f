import json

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
    assert message == (
        "Added 1 result for Stats, 1 game to finish, 1 game to review, 1 milestone "
        "and your settings."
    )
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
    assert ours.load(theirs.export())["message"].endswith(
        "Kept this device’s game, and not the backup’s, in: Classic, Normal."
    )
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


@pytest.mark.parametrize("games_since", [0, 55])
def test_a_game_finished_on_another_device_ends_here_too(games_since):
    phone = Device(1)
    phone.deal("3456")
    phone.check("1111")
    laptop = restored(phone.export())
    laptop.open("play/normal")
    for _ in range(1 + games_since):
        laptop.win()
        laptop.press("new")
    phone.load(laptop.export())
    assert phone.open("play/normal")["view"]["outcome"] or not phone.view["rows"]
    phone.press("new")
    assert {game["detail"][:3] for game in phone.send("stats")["stats"]["recent"]} == {"Won"}
    assert phone.stats()["Played"] == phone.stats()["Won"] == str(1 + games_since)


def test_an_import_says_what_it_left_out():
    ours, theirs = Device(1), Device(2)
    ours.now += 10**9
    for device, setting, wins in ((ours, "symbols", 50), (theirs, "warn", 1)):
        device.send("setting", name=setting, value=True)
        for _ in range(wins):
            device.deal("3456")
            device.win()
        device.open("computer/easy")
        device.press("keep_in_head")
    ours.load(theirs.export())
    assert ours.load(theirs.export())["message"] == (
        "Nothing was added. "
        "Kept this device’s game, and not the backup’s, in: Computer guesses, Easy. "
        "Kept this device’s settings, and not the backup’s. "
        "Left out 1 older game, since Review keeps only the last 50."
    )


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
        ("", "cut short"),
        (FROZEN[:-200], "cut short"),
        ("[" * 100_000, "cut short"),
        ("[" * 100_000 + "]" * 100_000, "nested too deeply"),
        ('{"a":' * 100_000 + '"]"' + "}" * 100_000, "nested too deeply"),
        ('{"name": "another app"}', "not a Code Breaker backup"),
        ('{"app": "code-breaker", "v": 2}', "newer version"),
        (FROZEN.replace('"guesses": 1', '"guesses": -1'), "“guesses” is out of range"),
        (" " * 20_000_001, "over 20 MB"),
    ],
    ids=range(9),
)
def test_a_bad_file_names_its_cause_and_changes_nothing(text, cause):
    device = Device()
    assert cause in device.load(text)["message"]
    assert device.saved == {}
