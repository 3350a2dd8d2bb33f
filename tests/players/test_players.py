"""Names, and backups that say whose they are."""

import json

import pytest

from support.device import Device


def player(name, seed=0, has_won=True):
    device = Device(seed)
    if name:
        device.send("name_player", name=name, others=[])
    device.open("play/normal")
    if has_won:
        device.win()
    return device


def listed(device, shelf="", is_playing=True):
    record = json.loads(device.saved["player"])
    return {"shelf": shelf, "id": record["id"], "name": record["name"], "is_playing": is_playing}


@pytest.mark.parametrize(
    ("name", "said"),
    [("\u202e ", "Type a name"), ("x" * 41, "up to 40"), (" ｎorth", "already a player")],
)
def test_a_name_that_cannot_be_used_is_refused(name, said):
    device = Device()
    reply = device.send("name_player", name=name, others=[listed(player("North"))])
    assert said in reply["message"]
    assert device.saved == {}


def test_a_backup_says_whose_it_is_and_a_new_name_is_the_same_player():
    north = player("North")
    backup = north.send("back_up_player")["their_backup"]
    assert backup["name"] == "code-breaker-North-2027-03-15.json"
    assert json.loads(backup["text"])["player"]["name"] == "North"
    north.send("name_player", name="N.", others=[])
    assert north.load(backup["text"])["message"].startswith("Nothing was added")
    assert listed(north)["name"] == "N."


@pytest.mark.parametrize(
    ("ours", "theirs"), [("North", "South"), ("North", "North"), ("North", ""), ("", "South")]
)
def test_two_peoples_play_is_mixed_only_when_agreed(ours, theirs):
    device, text = player(ours), player(theirs, 1).export()
    before = dict(device.saved)
    assert device.load(text)["whose"]["shelf"] is None
    assert device.saved == before
    device.send("import", text=text, is_theirs=True)
    assert (device.stats()["Won"], listed(device)["name"]) == ("2", ours or theirs)


@pytest.mark.parametrize("ours", ["", "south"])
def test_a_player_who_has_only_looked_takes_their_backup_without_a_question(ours):
    device, south = player(ours, has_won=False), player("South", 1)
    device.load(south.export())
    assert (device.stats()["Won"], listed(device)["id"]) == ("1", listed(south)["id"])


def test_the_backup_of_another_player_on_the_device_is_offered_to_them():
    north, south = player("North", has_won=False), player("South", 1)
    players = [listed(north), listed(south, "@s", is_playing=False)]
    whose = north.send("import", text=south.export(), players=players)["whose"]
    assert (whose["shelf"], whose["question"]["verb"]) == ("@s", "Switch to South")


def test_a_new_player_made_from_a_backup_gets_a_name_of_their_own():
    players, shelf = [listed(player("Sam"), is_playing=False)], Device(2)
    shelf.send("import", text=player("Sam", 1).export(), players=players, is_theirs=True)
    assert listed(shelf)["name"] == "Sam 2"
