import json

import pytest

from support.device import Device


@pytest.fixture
def device():
    device = Device()
    device.open("friend/easy")
    device.press("match", names=[" <b>{x} ", ""], rounds=2)
    return device


def play_round(device, secret, *guesses):
    assert secret not in json.dumps(device.check(secret))
    assert "Pass the device" in device.open("")["view"]["note"]
    device.press("go_on")
    for guess in guesses:
        device.open("friend")
        assert device.view["secret"] == "0000"
        device.check(guess)


def test_a_match_swaps_roles_keeps_the_score_and_names_a_winner(device):
    assert device.view["note"].startswith("<b>{x}, set a secret. Player 2, look away!")
    assert "cannot repeat" in device.check("1122")["message"]
    play_round(device, "1234", "1111", "2222", "1234")
    assert (device.tile("<b>{x}:"), device.tile("Player 2:")) == ("3", "0")
    device.press("go_on")
    assert device.view["note"].startswith("Player 2, set a secret.")
    play_round(device, "6543", "1111")
    assert device.press("hint")["refused"]
    assert device.press("give_up")["message"].endswith("Player 2 wins the match, 11 to 3!")
    assert device.open("")["view"]["go_on"] == "New match"
    device.press("go_on")
    assert device.view["actions"] == ["match", "set_for_a_friend"]
    assert device.stats("easy")["Played"] == "0"


def test_a_doubled_next_round_scores_once_and_a_match_moves_with_a_backup(device):
    play_round(device, "1234", "1111")
    moved = Device(2)
    moved.load(device.export())
    assert moved.open("friend")["view"] == device.view
    device.check("1234")
    at = device.at
    for _ in range(2):
        device.send("go_on", at=at)
    assert (device.tile("Round"), device.tile("<b>{x}:")) == ("2 of 2", "2")
    device.press("restart")
    assert "match" in device.view["actions"]


@pytest.mark.parametrize(
    ("names", "cause"), [(["a" * 17, ""], "up to 16"), (["Al", "al "], "different names")]
)
def test_bad_names_are_refused(names, cause):
    device = Device()
    device.open("friend")
    assert cause in device.press("match", names=names, rounds=2)["message"]


@pytest.mark.parametrize("names", [["", "Player 1"], ["player  2", "\u200b"], ["Al", "A\u200dl"]])
def test_names_that_read_alike_are_refused(names):
    device = Device()
    device.open("friend")
    assert "different names" in device.press("match", names=names, rounds=2)["message"]


def test_a_name_cannot_turn_its_sentence_round():
    device = Device()
    device.open("friend")
    said = device.press("match", names=["\u202eAl", "B\u2067o"], rounds=2)["message"]
    assert said.startswith("Al, set a secret. Bo, look away!")
    device.saved["match"] = device.saved["match"].replace("Al", "\\u202eAl")
    assert device.open("friend")["view"]["note"] == said


def test_a_challenge_played_again_says_that_it_was_a_replay():
    device = Device()
    device.open("shared/C3RT-CGD1")
    assert device.win()["view"]["ending"]["help"] == "No help"
    device.press("replay")
    view = device.win()["view"]
    assert view["note"] == "You won in 1 guess! This was a replay."
    assert (view["ending"]["help"], view["ending"]["lines"]) == ("Replay", [])
    assert device.send("par", record=device.view["record"])["par"]["sentence"].startswith(
        "The computer needs"
    )
    details = [game["detail"] for game in device.send("stats")["stats"]["recent"]]
    assert details == ["Won in 1, a replay", "Won in 1"]


@pytest.mark.parametrize("aid", ["reveal", "hint", "suggest", "take_hint"])
def test_a_match_has_no_aids(device, aid):
    play_round(device, "1234", "1111")
    assert aid not in device.view["actions"]
    assert device.press(aid)["refused"]
