"""Names, and backups that say whose they are."""

import json

import pytest

from support.device import Device


def player(name, seed=0, has_won=True):
    device = Device(seed)
    if name:
        device.send("name_player", name=name)
    device.open("play/normal")
    if has_won:
        device.win()
    return device


def listed(device):
    return json.loads(device.saved["player"])


def add(device, name):
    """As the page does. Returns the new player's side of the device."""
    newcomer = device.on_shelf(device.send("add_player", name=name)["new_shelf"])
    newcomer.send("name_player", name=name)
    return newcomer


def import_as_someone_else(device, text):
    owner = device.on_shelf(device.send("import", text=text, whose="someone else")["their_shelf"])
    owner.send("import", text=text, whose="these records")
    return owner


@pytest.mark.parametrize(
    ("name", "said"),
    [("\u202e ", "Type a name"), ("x" * 41, "up to 40"), (" ｎorth", "already a player")],
)
def test_a_name_that_cannot_be_used_is_refused(name, said):
    north = player("North")
    south = add(north, "South")
    before = dict(north.saved), dict(south.saved)
    for reply in (south.send("name_player", name=name), north.send("add_player", name=name)):
        assert said in reply["message"]
    assert (north.saved, south.saved) == before


@pytest.mark.parametrize(("has_won", "names"), [(False, []), (True, ["Player 1"])])
def test_adding_two_players_makes_a_third_only_of_someone_who_has_played(has_won, names):
    device = player("", has_won=has_won)
    add(add(device, "North"), "South")
    lines = device.send("players")["players"]
    assert [line["remove_label"][7:] for line in lines] == [*names, "North", "South"]


def test_a_backup_says_whose_it_is():
    north = player("North")
    backup = north.send("back_up_player")["their_backup"]
    assert backup["name"] == "code-breaker-North-2027-03-15.json"
    assert json.loads(backup["text"])["player"]["name"] == "North"
    assert north.load(backup["text"])["message"].startswith("Nothing was added")


def test_someone_who_began_from_anothers_file_and_took_a_name_is_asked_in_both_directions():
    north = player("North")
    south = north.moved_elsewhere("")
    south.send("name_player", name="South")
    for ours, theirs, name in ((north, south, "South"), (south, north, "North")):
        assert ours.load(theirs.export())["whose"]["question"] == f"This file is from {name}"
    assert listed(import_as_someone_else(north, south.export()))["name"] == "South"
    assert north.load(south.export())["whose"]["verb"] == "Switch to South"


@pytest.mark.parametrize(
    ("route", "kind", "fields"),
    [("custom", "check", {"code": "1111"}), ("play", "cross", {"colour": "1"})],
)
def test_a_nameless_player_with_only_a_game_in_progress_is_asked(route, kind, fields):
    device = Device()
    device.open(route)
    device.press(kind, **fields)
    assert "whose" in device.load(player("South", 1).export())


@pytest.mark.parametrize(
    ("ours", "theirs"), [("North", "South"), ("North", "North"), ("North", ""), ("", "South")]
)
def test_two_peoples_play_is_mixed_only_when_agreed(ours, theirs):
    device, text = player(ours), player(theirs, 1).export()
    before = dict(device.saved)
    assert device.load(text)["whose"]["verb"] == "Add as a new player"
    assert device.saved == before
    device.send("import", text=text, whose="these records")
    assert (device.stats()["Won"], listed(device)["name"]) == ("2", ours or theirs)


@pytest.mark.parametrize("ours", ["", "south"])
def test_a_player_who_has_only_looked_takes_their_backup_without_a_question(ours):
    device, south = player(ours, has_won=False), player("South", 1)
    device.load(south.export())
    assert (device.stats()["Won"], listed(device)["id"]) == ("1", listed(south)["id"])


def test_the_backup_of_another_player_on_the_device_is_offered_to_them():
    north = player("North", has_won=False)
    text = (south := add(north, "South")).export()
    assert north.load(text)["whose"]["verb"] == "Switch to South"
    assert import_as_someone_else(north, text) is south


def test_a_new_player_made_from_a_backup_gets_a_name_of_their_own():
    other = import_as_someone_else(player("Sam"), player("Sam", 1).export())
    assert (listed(other)["name"], other.stats()["Won"]) == ("Sam 2", "1")
