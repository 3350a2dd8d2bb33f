"""What the engine keeps and shows for the lab."""

import json

import pytest

from codebreaker import codes_left, lab, score
from codebreaker.board.short_codes import read_short_code
from codebreaker.school.exercises import EXERCISES, exercise_named
from support.device import Device
from support.programs import Run

STEADY, CAREFUL = [1, 12, 71, 253, 588, 286, 78, 7], [1, 6, 62, 533, 694]


def at(route, device=None):
    device = device or Device()
    device.open(route)
    return device


def program_of(device, exercise):
    return at(f"lab/{exercise}", device).press("lab")["lab"]["exercise"]["program"]


def table(reply):
    return {line["name"]: line["figures"] for line in reply["standings"]}


def test_the_lab_opens_at_the_first_exercise_not_yet_passed():
    device = at("lab")
    assert device.view["address"] == "lab/warmup"
    at("lab/score", device)
    device.press("record_run", steps_done=3, lengths=[])
    assert at("lab", device).view["address"] == "lab/game"
    listed = [page["label"] for page in device.press("lab")["lab"]["pages"]["options"]]
    assert listed[:3] == ["Warm-up", "✓ 1. Score a guess", "2. Write the game"]


def steps_done(device):
    return device.press("lab")["lab"]["exercise"]["steps_done"]


def test_each_step_keeps_its_tick_and_only_the_last_is_a_pass():
    device = at("lab/score")
    for done in (2, 1):
        device.press("record_run", steps_done=done, lengths=[])
    assert steps_done(device) == steps_done(device.moved_elsewhere("lab/score")) == 2
    assert at("lab", device).view["address"] == "lab/score"


def test_an_extra_step_is_not_ticked_by_a_pass_without_it():
    device = at("lab/smallest")
    device.press("record_run", steps_done=2, lengths=[])
    assert json.loads(device.saved["program/smallest"])["is_passed"]
    assert steps_done(device) == steps_done(device.moved_elsewhere("lab/smallest")) == 2


def test_the_last_program_that_earned_each_tick_is_kept_through_starting_again():
    device = at("lab/score")
    for done, text in ((2, "first"), (3, "whole"), (1, "worse"), (0, "broken"), (2, "again")):
        device.press("record_run", steps_done=done, lengths=[], text=text)
    device.press("save_program", text=exercise_named("score").starter)
    for each in (device, device.moved_elsewhere("lab/score")):
        assert each.press("lab")["lab"]["exercise"]["earlier"] == [
            {"label": "Steps: 3 of 3.", "text": "whole"},
            {"label": "Steps: 2 of 3.", "text": "again"},
        ]


@pytest.mark.parametrize("name", EXERCISES)
def test_the_lab_is_resumed_at_any_exercise(name):
    device = at(f"lab/{name}")
    assert (device.open("")["view"]["address"], device.notices) == (f"lab/{name}", [])


def test_the_last_exercise_gives_away_no_earlier_one():
    program = program_of(Device(), "whole")
    assert [Run(name, program).steps_done for name in ("score", "game", "keep")] == [0, 0, 0]


def test_the_handout_has_every_exercise_and_its_steps():
    handout = at("lab/handout").press("lab")["lab"]["handout"]
    assert [len(each["steps"]) for each in handout] == [3, 3, 3, 2, 2, 3, 4, 2, 4]
    assert handout[-1]["title"] == "8. Put it together"


def test_a_program_is_kept_for_its_exercise_and_never_comes_from_a_link():
    device = at("lab/own")
    device.press("save_program", text="print('é')")
    assert program_of(device, "own/2x3/print(1)") == "print('é')"
    assert program_of(device, "keep") == exercise_named("keep").starter
    device.press("save_program", text="")
    assert program_of(device, "keep").strip() == ""
    device.send("reset")
    assert program_of(device, "own") == "print('é')"


def test_a_program_that_is_too_long_is_refused():
    assert "up to 50,000" in at("lab/own").press("save_program", text="x" * 50_001)["message"]


def test_a_run_stands_beside_the_computers_and_the_best_so_far_on_that_board():
    device = at("lab/smallest")
    device.press("record_run", steps_done=3, lengths=CAREFUL)
    assert table(at("lab/own", device).press("record_run", steps_done=0, lengths=STEADY)) == {
        "This run": ["6,508", "5.022", "8"],
        "Your best": ["5,801", "4.476", "5"],
        "Random": ["≈6,010", "≈4.64", "–"],
        "Steady": ["6,508", "5.022", "8"],
        "Careful": ["5,801", "4.476", "5"],
        "Expert": ["5,625", "4.340", "6"],
    }
    small = table(at("lab/own/3x4", device).press("standings", steps_done=0, lengths=[0, 0, 0, 64]))
    assert (small["Your best"][0], small["Expert"][0]) == ("256", "206")


def test_a_game_can_be_watched():
    rows = at("lab/own").press("watch", text="1122 3344 3456")["rows"]
    assert [row["answer"] for row in rows] == [[0, 0], [1, 1], [4, 0]]
    assert rows[0]["left"] == "256 left"


def test_a_board_too_large_to_play_out_is_refused_with_the_reason():
    assert "262,144 codes" in Device().open("lab/own/6x8")["message"]


def test_a_sheet_holds_puzzles_whose_codes_and_key_agree_and_can_be_printed_again():
    device = at("lab/paper/normal/tricky")
    paper = device.press("lab")["lab"]["paper"]
    assert len({puzzle["code"] for puzzle in paper["puzzles"]}) == 4
    for puzzle in paper["puzzles"]:
        rules, secret, given = read_short_code(puzzle["code"])
        rows = [(row["guess"], tuple(row["answer"])) for row in puzzle["rows"]]
        assert rows == list(given)
        assert list(codes_left(rules, rows)) == [secret] == [puzzle["secret"]["guess"]]
        assert len(puzzle["steps"]) > 1
    assert at(device.view["address"], Device(seed=5)).press("lab")["lab"]["paper"] == paper
    assert at(paper["another"], device).press("lab")["lab"]["paper"] != paper


def test_each_plan_fills_45_minutes():
    plans = at("lab/guide").press("lab")["lab"]["guide"]["plans"]
    assert [sum(int(s["label"].split()[0]) for s in plan["stages"]) for plan in plans] == [45] * 3


def test_what_the_guide_says_of_the_worksheet_is_so():
    guide = at("lab/guide").press("lab")["lab"]["guide"]
    said = " ".join(line["value"] for table in guide["comparisons"] for line in table["pairs"])
    _score, groups, codes = lab.helpers()
    assert f"make {len(codes):,}" in said
    assert (score("2411", "2222"), score("2442", "2222")) == ((1, 0), (2, 0))
    assert [len(groups(guess, codes)) for guess in ("1123", "1234", "1122")] == [14, 14, 13]
    assert "1123 and 1234 make 14, but 1122 makes 13" in said
    assert "step 2: 5,828 guesses" in said
