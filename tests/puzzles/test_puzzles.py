from codebreaker import LEVELS
from codebreaker.coach.puzzles import generate
from codebreaker.core.work import finish
from support.device import Device


def test_a_seed_always_gives_the_same_puzzle():
    first, again, other = (finish(generate(LEVELS["normal"], "tricky", s)) for s in (5, 5, 6))
    assert first == again != other


def test_a_wrong_attempt_is_told_its_row_and_costs_nothing():
    device = Device()
    rows = device.open("puzzle/normal")["view"]["rows"]
    reply = device.check(rows[0]["guess"])
    assert "row 1 would have scored 4 exact, 0 partial" in reply["message"]
    assert reply["highlight"] == [0]
    assert device.open("puzzle/normal")["view"]["rows"] == rows


def test_three_solves_climb_the_ladder_and_any_grade_can_still_be_chosen():
    device = Device()
    assert device.open("puzzle")["view"]["address"] == "puzzle/easy"
    for button in ("new", "new", "go_on"):
        device.win()
        device.press(button)
    assert (device.view["address"], device.view["choice"]["chosen"]) == ("puzzle/normal", "gentle")
    device.press("choose", value="fiendish")
    device.press("cross", colour="1")
    assert device.open("puzzle")["view"]["choice"]["chosen"] == "fiendish"
