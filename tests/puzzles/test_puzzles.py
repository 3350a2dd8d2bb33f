import pytest

from codebreaker import LEVELS
from codebreaker.coach.puzzles import generate
from codebreaker.core.work import finish
from support.device import Device


def test_a_seed_always_gives_the_same_puzzle():
    first, again, other = (finish(generate(LEVELS["normal"], "tricky", s)) for s in (5, 5, 6))
    assert first == again != other


def test_a_wrong_try_is_told_its_row_and_takes_none():
    device = Device()
    rows = device.open("puzzle/normal")["view"]["rows"]
    reply = device.check(rows[0]["guess"])
    assert "row 1 would have scored 4 exact, 0 partial" in reply["message"]
    assert reply["highlight"] == [0]
    assert device.open("puzzle/normal")["view"]["rows"] == rows


def test_three_solves_finish_a_rung_and_any_grade_can_still_be_chosen():
    device = Device()
    assert device.open("puzzle/easy/gentle")["view"]["address"] == "puzzle/easy"
    device.hints(1)
    for button in ("new", "new", "go_on"):
        device.win()
        device.press(button)
    assert (device.view["address"], device.view["choice"]["chosen"]) == ("puzzle/normal", "gentle")
    rung = device.stops()["Gentle puzzles on Easy"]
    assert (rung["is_done"], rung["stars"]) == (True, 2)
    device.press("choose", value="fiendish")
    device.press("cross", colour="1")
    assert device.open("puzzle/normal")["view"]["choice"]["chosen"] == "fiendish"
    assert device.open("puzzle/normal/tricky")["view"]["note"].startswith("You have begun this one")


@pytest.mark.parametrize(
    ("stop", "taught"),
    [
        ("first", {"nothing_scored", "no_exact"}),
        ("second", {"nothing_scored", "no_exact", "must_score", "score_used_up"}),
    ],
)
def test_the_first_puzzles_need_only_what_has_been_taught_and_so_do_their_hints(stop, taught):
    for seed in range(15):
        device = Device(seed)
        device.open(f"starter/{stop}")
        while not device.view["suggestion"]:
            lesson = device.press("hint")["view"]["hint"]["lesson"]
            assert lesson.removeprefix("learn/").replace("-", "_") in {*taught, ""}
        device.check(device.view["suggestion"])
        steps = [each["hint"]["lesson"] for each in device.press("solution")["walk"][:-1]]
        assert {each.removeprefix("learn/").replace("-", "_") for each in steps} <= taught


def test_a_backup_joins_the_first_puzzles_that_each_device_solved():
    one, other = Device(1), Device(2)
    for device in (one, one, other):
        device.open(device.stops()["First puzzles"]["route"])
        device.win()
    assert "1 result for Stats" in one.load(other.export())["message"]
    stop = one.stops()["First puzzles"]
    assert (stop["is_done"], stop["stars"]) == (True, 3)
    assert one.open("starter/first")["view"]["go_on"] == "Next: Must score"
