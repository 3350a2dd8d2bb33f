import json

import pytest

from support.device import Device


def abandon_warning(device):
    return device.view["questions"].get("new", {}).get("consequence", "")


@pytest.fixture
def device():
    device = Device()
    device.deal("3456")
    return device


def test_the_secret_stays_out_of_the_view_until_the_end(device):
    assert "3456" not in json.dumps(device.check("1122"))
    assert device.press("give_up")["view"]["secret"] == "3456"


def test_a_late_or_doubled_move_is_dropped(device):
    at = device.at
    device.check("1122")
    assert device.send("check", at=at, code="3344")["refused"]
    assert len(device.view["rows"]) == 1
    at = device.at
    device.press("new")
    assert device.send("check", at={**at, "turn": 0}, code="3344")["view"]["rows"] == []


@pytest.mark.parametrize(
    ("kind", "fields"), [("check", {"code": "1122"}), ("reveal", {}), ("hint", {})]
)
def test_a_game_counts_from_its_first_move_and_abandoning_is_no_win(device, kind, fields):
    assert not abandon_warning(device)
    device.press(kind, **fields)
    assert "count as played" in abandon_warning(device)
    device.press("new")
    device.press("new")
    assert [device.stats()[name] for name in ("Played", "Won")] == ["1", "0"]


def test_advice_is_help_and_so_begins_a_game(device):
    device.hints(2)
    assert abandon_warning(device)
    assert [device.stats()[name] for name in ("Played", "Hints used")] == ["1", "1"]


def test_a_game_in_progress_does_not_lower_the_win_rate(device):
    device.win()
    device.deal("3456")
    device.check("1122")
    assert device.stats().items() >= {"Played": "2", "Win rate": "100%", "In progress": "1"}.items()
    device.press("new")
    assert device.stats()["Win rate"] == "50%"


def test_the_warning_does_not_offer_a_repeated_guess(device):
    device.send("setting", name="warn", value=True)
    device.check("1122")
    assert device.press("inspect", code="1122")["message"] == (
        "That guess is already in row 1. Try another."
    )
    assert device.press("inspect", code="1123")["message"].endswith("You can still play it.")


def test_stats_add_up_for_each_level(device):
    device.press("reveal")
    assert (device.press("reveal")["refused"], device.view["spent"]) == (True, ["reveal"])
    device.check("1122", "3456")
    device.deal("1111")
    device.check("2345")
    device.press("hint")
    device.check("1233", "1222", "1122", "1111")
    device.deal("2222")
    device.check("1111")
    device.press("give_up")
    assert device.stats() == {
        "Played": "3",
        "Won": "2",
        "Win rate": "67%",
        "Fewest guesses": "2",
        "Average guesses": "3.50",
        "Reveals used": "1",
        "Hints used": "1",
    }
    assert device.stats("easy")["Played"] == "0"
    device.send("reset")
    assert device.stats()["Played"] == "0"


def test_the_revealed_hole_is_random_and_true():
    shown = set()
    for seed in range(30):
        device = Device(seed)
        device.deal("3456")
        shown.add(device.press("reveal")["view"]["secret"])
    assert shown == {"3000", "0400", "0050", "0006"}


def test_the_first_game_spells_its_answers_out_and_later_ones_only_when_asked(device):
    meaning = (
        "1 peg is in the right hole (exact). 2 pegs belong in other holes (partial). "
        "The marks do not say which."
    )
    assert device.check("3541")["message"] == meaning
    assert device.view["rows"][0]["marks"] == []
    assert device.check("4435", "3456")["view"]["rows"][1]["marks"] == [
        "none",
        "exact",
        "partial",
        "partial",
    ]
    device.deal("3456")
    assert device.check("3541")["message"] == "9 rows to go."
    assert device.view["rows"][0]["meaning"] == meaning


def test_strict_refuses_a_guess_that_cannot_be_the_secret_and_suggests_none():
    device = Device()
    device.send("setting", name="strict", value=True)
    device.deal("2213")
    device.check("1122")
    reply = device.check("1213")
    assert (reply["refused"], reply["highlight"], len(device.view["rows"])) == (True, [0], 1)
    device.press("hint")
    assert "refused" not in device.check(device.press("suggest")["view"]["suggestion"])


def test_share_tells_how_it_went_and_gives_a_friend_the_same_secret(device):
    assert device.press("share")["refused"]
    device.check("3465", "3456")
    share, friend = device.press("share")["share"], Device(2)
    assert share["text"].splitlines() == [
        "Code Breaker: Classic, Normal",
        "2/10, with no help",
        "Good guesses: 2 of 2",
        "⚫⚫⚪⚪",
        "⚫⚫⚫⚫",
        "Can you break my code?",
        share["link"],
    ]
    friend.send("join", text=share["text"])
    assert friend.check("3456")["view"]["outcome"] == "won"
