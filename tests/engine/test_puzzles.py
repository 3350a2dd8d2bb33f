import pytest

from codebreaker import LEVELS, codes_left
from codebreaker.coach.deduce import walk_through
from codebreaker.coach.puzzles import generate
from codebreaker.game import GRADES
from codebreaker.work import finish
from support.device import Device


@pytest.mark.parametrize("level", LEVELS)
def test_puzzles_have_one_code_no_spare_row_and_the_grade_asked_for(level):
    rules, lengths = LEVELS[level], {}
    for grade, difficulty in GRADES.items():
        for seed in range(6):
            puzzle = finish(generate(rules, difficulty, seed))
            rows = puzzle.rows
            assert len(codes_left(rules, rows)) == 1
            assert all(len(codes_left(rules, set(rows) - {row})) > 1 for row in rows)
            steps = finish(walk_through(puzzle))
            assert max(step.difficulty for step in steps) == difficulty
            assert grade != "gentle" or all(step.explained for step in steps)
            lengths.setdefault(grade, set()).add(len(rows))
    assert lengths["gentle"] & lengths["fiendish"], "the grade is not the number of rows"


def test_a_seed_always_gives_the_same_puzzle():
    first, again, other = (
        finish(generate(LEVELS["normal"], GRADES["tricky"], s)) for s in (5, 5, 6)
    )
    assert first == again != other


@pytest.mark.parametrize("grade", GRADES)
def test_hints_lead_all_the_way_to_the_code(grade):
    device = Device()
    device.open("puzzle/normal")
    device.press("choose", value=grade)
    for _ in range(60):
        if guess := device.press("hint")["view"]["hints"][-1]["guess"]:
            break
    assert device.check(guess)["view"]["outcome"] == "won"
    assert device.stats(section="puzzles")[grade.title()] == "1"
    assert device.review()["steps"]


def test_a_wrong_attempt_is_told_its_row_and_costs_nothing():
    device = Device()
    rows = device.open("puzzle/normal")["view"]["rows"]
    reply = device.check(rows[0]["guess"])
    assert "row 1 would have scored 4 exact, 0 partial" in reply["message"]
    assert reply["highlight"] == [0]
    assert device.open("puzzle/normal")["view"]["rows"] == rows


def test_a_puzzle_can_be_sent():
    ours, theirs = Device(1), Device(2)
    rows = ours.open("puzzle/hard")["view"]["rows"]
    ours.win()
    route = ours.send("send", record=ours.view["record"])["share"]["route"]
    assert theirs.open(route)["view"]["rows"] == rows
    assert theirs.check(ours.secret)["view"]["outcome"] == "won"
