"""What is said agrees with what then happens."""

import re
from itertools import product

import pytest

from codebreaker.board.links import lesson_route
from codebreaker.features.learn.lessons import LESSONS, lesson_named
from codebreaker.features.learn.tasks import Mark
from codebreaker.text.catalogue import speaking
from support.device import Device, win_on
from support.lessons import solve
from tools import ROOT
from tools.build.page import render_help
from tools.languages import translated

WITH_NOTES = [name for name in LESSONS if isinstance(lesson_named(name).examples[0], Mark)]


def places(device):
    return {
        (line["colour"], hole): (line["cells"][hole], line["own"][hole], line["given"][hole])
        for line in device.view["notes"]["colours"]
        for hole in range(len(line["cells"]))
    }


@pytest.mark.parametrize("name", WITH_NOTES)
def test_in_a_lesson_a_square_is_given_or_else_three_taps_make_it_plain_again(name):
    device = Device()
    device.open(str(lesson_route(name)))
    for _ in lesson_named(name).examples[1:]:
        device.press("go_on")
        for (colour, hole), (state, _own, is_given) in (start := places(device)).items():
            replies = [device.press("note", colour=colour, hole=hole) for _ in range(3)]
            assert [bool(reply.get("refused")) for reply in replies] == [is_given] * 3
            assert is_given or state == "open"
            assert places(device) == start
        notes = device.view["notes"]
        for line, bound in product(notes["colours"], ("at least", "at most")):
            for _ in range(device.view["size"]["pegs"] + 2):
                assert not device.press("note", colour=line["colour"], bound=bound).get("refused")
                assert not device.view["notes"]["warning"]
            while "undo" in device.view["actions"]:
                device.press("undo")
        solve(device)


def test_the_button_has_the_guess_that_the_card_names():
    device = Device()
    device.deal("1354")
    device.check("1122", "3344")
    for hole, colour in enumerate("1354"):
        for _ in range(2):
            device.press("note", colour=colour, hole=hole)
    assert device.view["suggestion"] == "1354"
    device.hints(2)
    device.press("suggest")
    card = device.log[-1][2]["reply"]["view"]["coach"]["hint"]
    parts = [part for line in (card["conclusion"], *card["lines"]) for part in line]
    named = [part["value"] for part in parts if isinstance(part, dict) and part["kind"] == "code"]
    assert device.view["suggestion"] == named[0] != "1354"


@pytest.mark.parametrize(
    ("route", "won_yesterday", "cost"),
    [
        ("daily/normal", True, "That uses up the code for 15 Mar on Normal."),
        ("daily/normal/2027-03-01", True, "That uses up the code for 1 Mar on Normal."),
        ("dailypuzzle", False, "That uses up the puzzle for 15 Mar."),
        ("play/normal", False, "The game ends and the secret is uncovered."),
    ],
)
def test_giving_up_says_what_it_costs(route, won_yesterday, cost):
    device = Device()
    if won_yesterday:
        win_on(device, "2027-03-14")
    device.today = "2027-03-15"
    assert device.open(route)["view"]["questions"]["give_up"]["consequence"].endswith(cost)


def test_giving_up_a_game_that_counts_says_so():
    device = Device()
    device.deal("3456")
    device.check("1122")
    assert "count as played and not won" in device.view["questions"]["give_up"]["consequence"]
    device.press("give_up")
    assert (device.stats()["Played"], device.stats()["Won"]) == ("1", "0")


@pytest.mark.parametrize("language", translated(), ids=lambda language: language.tag)
def test_help_calls_the_enter_key_what_the_line_of_keys_does(language):
    keys = next(each for each in language.catalogue() if "<kbd>Enter</kbd>" in each.id)
    enter = re.findall("<kbd>(.*?)</kbd>", keys.string)[3]
    with speaking(language.translations()):
        assert f"<td>{enter}</td>" in render_help(ROOT / "web", language)


def test_the_lock_riddle_can_be_linked_with_0_or_a():
    device = Device()
    rows = "682-1-0/614-0-1/206-0-2/738-0-0/780-0-1"
    views = [
        device.open(f"analyse/3x10/{each}")["view"]
        for each in (rows, rows.replace("206", "2A6").replace("780", "78a"), f"hole1-0/{rows}")
    ]
    assert [view["secret"] for view in views] == ["A42"] * 3
    assert "not '206'" in device.open("analyse/3x9/206-0-2")["message"]
