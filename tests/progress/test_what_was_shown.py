"""The path believes what it has seen."""

import pytest

from codebreaker.board.hints.steps import technique_name
from codebreaker.features.learn.lessons import LESSONS
from codebreaker.progress.attempts import Attempt, add_attempts
from codebreaker.store.records import Records
from support import lessons
from support.device import Device
from support.puzzles import game_of, miss, solve

RULES = {"Exact pegs", "Partial pegs", "Break a code"}


def done(device):
    return {title for title, stop in device.stops().items() if stop["is_done"]}


def test_a_win_without_help_ticks_the_rules_and_a_win_with_help_does_not():
    device = Device()
    device.deal("3456")
    device.press("hint")
    device.win()
    assert done(device) == set()
    device.deal("3456")
    device.check("1122", "3456")
    device.send("reset")
    assert done(device) == done(device.moved_elsewhere("")) == RULES
    assert device.card("Learn")["figure"] == "3 of 30"
    assert device.open("learn")["view"]["title"] == "Nothing scored"


@pytest.mark.parametrize("route", ["puzzle", "puzzle/normal/tricky", "dailypuzzle"])
def test_only_a_puzzle_solved_at_the_first_try_ticks_what_it_needed(route):
    for slip in (miss, lambda device: device.press("hint"), None):
        device = Device()
        device.open(route)
        if slip:
            slip(device)
        solve(device)
        needed = set(map(technique_name, game_of(device).needs))
        assert needed
        assert done(device) == (set() if slip else {*RULES, *needed, "Could it win?"})


@pytest.mark.parametrize("name", LESSONS)
def test_i_know_this_asks_one_question_and_ticks_the_lesson_if_it_is_right(name):
    device = Device()
    device.open(f"learn/{name}")
    device.press("i_know_this")
    assert done(device) == set()
    lessons.solve(device)
    assert done(device) == {device.view["title"]}


@pytest.mark.parametrize("slip", ["go_on", "show_me"])
def test_after_a_wrong_answer_or_a_look_the_whole_lesson_follows(slip):
    device = Device()
    device.open("learn/nothing-scored")
    device.press("i_know_this")
    device.press(slip)
    device.open("learn/nothing-scored")
    lessons.solve(device)
    assert done(device) == set()
    device.press("go_on")
    assert device.tile("Step") == "2 of 4"
    lessons.solve(device)
    lessons.finish_lesson(device)
    assert done(device) == {"Nothing scored"}


def test_rated_solves_of_harder_puzzles_finish_the_easier_stops():
    records = Records({})
    add_attempts(
        records, {Attempt(n, f"{n:09x}", 1300, "normal", ("add_up",), True) for n in range(3)}
    )
    device = Device(saved=records.writes)
    easier = {
        "First puzzles",
        "Four-peg puzzles",
        "Gentle puzzles on Easy",
        "Gentle puzzles on Normal",
    }
    assert done(device) == {*easier, "Tricky puzzles on Easy", "Tricky puzzles on Normal"}
    stop = device.stops()["First puzzles"]
    assert (stop["detail"], stop["stars"]) == ("You have solved harder ones", 0)
