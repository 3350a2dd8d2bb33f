"""The lesson that a player's own games call for."""

from random import Random
from typing import get_args

import pytest

from codebreaker import LEVELS
from codebreaker.coach.misses import SIMPLEST_FIRST, missed_step
from codebreaker.core.facts import Technique, forces
from codebreaker.core.work import finish
from support.device import Device
from support.lessons import solve
from tools.blind_players import FAULTLESS, play, run


def play_game(device, *guesses, secret="3456", level="normal"):
    device.deal(secret, level)
    device.check(*guesses, secret)


def play_carelessly(device):
    play_game(device, "1122", "1211")


def test_every_technique_has_a_place_in_the_order():
    assert get_args(Technique) == SIMPLEST_FIRST


@pytest.mark.parametrize("player", SIMPLEST_FIRST)
def test_a_missed_step_is_true_and_never_simpler_than_what_the_player_lacks(player):
    for seed in range(4):
        for before, (guess, _) in play(player, Random(seed), "game").turns():
            if step := finish(missed_step(before, guess)):
                assert all(forces(before.left, fact) for fact in (*step.premises, *step.facts))
                assert SIMPLEST_FIRST.index(step.technique) >= SIMPLEST_FIRST.index(player)


@pytest.mark.long
@pytest.mark.parametrize("player", ["no_exact", "compare_colours", "what_if"])
def test_a_player_who_often_misses_one_technique_is_offered_its_lesson(player):
    assert sum(player in run(player, seed).offered for seed in range(10)) >= 9


@pytest.mark.parametrize("player", FAULTLESS)
def test_a_faultless_player_is_offered_nothing(player):
    assert not any(run(player, seed).offered for seed in range(10))


def test_a_good_probe_is_no_mistake():
    device = Device()
    for _ in range(3):
        play_game(device, "1122", "1213", secret="2213")
        assert device.review()["rows"][1]["mark"] in ("best", "good")
    assert device.home()["offer"] is None


def test_the_offer_comes_with_a_miss_and_goes_when_the_mistake_stops():
    device = Device()
    play_carelessly(device)
    assert device.home()["offer"]["reason"] == "You missed this in your last game."
    play_carelessly(device)
    offer = device.send("offer")["offer"]
    assert offer == device.home()["offer"]
    assert offer["stop"] == device.stops()["Nothing scored"]["route"]
    assert (offer["label"], offer["reason"]) == (
        "Practise “Nothing scored”",
        "You missed this in 2 of your last 2 games.",
    )
    is_offered = []
    for _ in range(3):
        play_game(device, "3344")
        is_offered.append(bool(device.home()["offer"]))
    assert is_offered == [True, True, False]


def test_practice_is_not_counted():
    device = Device()
    play_game(device, "1122")
    device.send("retry", record=device.view["record"], row=1)
    device.check("2211", "2121", "3456")
    assert device.home()["offer"] is None


@pytest.mark.parametrize(("level", "secret"), [("easy", "3456"), ("hard", "34568")])
def test_review_leads_to_practice_on_the_very_position(level, secret):
    device, pegs = Device(), LEVELS[level].pegs
    play_game(device, "11227"[:pegs], "12117"[:pegs], secret=secret, level=level)
    first_row = device.view["rows"][0]["label"]
    route = device.review()["rows"][1]["lesson"]["route"]
    assert device.open(route)["view"]["title"] == "Nothing scored"
    view = device.press("go_on")["view"]
    assert [row["label"] for row in view["rows"]] == [first_row]
    assert view["instruction"].startswith("In your game, Red, Blue, Red, Red")
    assert ("repeat" in view["instruction"]) == (level == "easy")
    assert "more to find" in device.press("go_on")["message"]
    view = device.press("note", colour="1", hole=pegs - 1)["view"]
    assert device.moved_elsewhere(route).view == view
    assert solve(device)["view"]["instruction"].startswith("Right!")
    assert device.stops()["Nothing scored"]["is_done"]
    assert device.press("go_on") == {"go": "play"}
    assert device.open(route)["view"]["go_on"] == "My turn"


@pytest.mark.parametrize("player", SIMPLEST_FIRST)
def test_any_own_position_can_be_solved_and_not_by_doing_nothing(player):
    for seed in range(3):
        game, device = play(player, Random(seed), "game"), Device()
        device.deal(game.secret)
        device.check(*(row.guess for row in game.played))
        for row in device.review()["rows"]:
            if row["lesson"] and "/own/" in row["lesson"]["route"]:
                device.open(row["lesson"]["route"])
                assert device.press("go_on")["view"]["instruction"].startswith("In your game")
                assert device.press("go_on")["refused"]
                assert solve(device)["view"]["instruction"].startswith("Right!")


def test_a_link_to_a_game_that_is_gone_opens_the_plain_lesson():
    view = Device().open("learn/add-up/own/629fd82c07cd/2")["view"]
    assert (view["address"], view["title"]) == ("learn/add-up", "Add up")
