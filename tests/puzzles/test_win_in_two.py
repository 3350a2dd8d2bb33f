import json
from random import Random

import pytest

from codebreaker import LEVELS, score
from codebreaker.coach.difficulty import difficulty_of_two
from codebreaker.coach.win_in_two import generate_two, guesses_that_work
from codebreaker.core.position import Position
from codebreaker.core.rules import valid_rows
from codebreaker.core.work import finish
from support.device import Device, game_record
from support.naive import all_guesses, naive_left, naive_score
from support.puzzles import game_of, play_stream, rating_of, solve

NORMAL = LEVELS["normal"]
FOUR_LEFT = [("2143", (0, 0)), ("6665", (3, 0))]


def working(history):
    return list(guesses_that_work(Position(NORMAL, valid_rows(NORMAL, history))))


def dealt(secret="5665", given=("2143", "6665")):
    game = json.loads(game_record(secret)) | {"route": "rated/two", "grade": "two"}
    game |= {"given": given, "difficulty": 900, "needs": ["win_in_two"]}
    device = Device(saved={"game/rated/two": json.dumps(game)})
    device.open("puzzle/two")
    return device


def shown(device):
    codes = device.view["apart"]["codes"]
    return {
        each["code"]["guess"]: (each["code"]["answer"], each["is_in_a_clash"]) for each in codes
    }


def test_the_reference_positions():
    found = working(FOUR_LEFT)
    assert (len(found), "1561" in found) == (144, True)
    assert not {"5665", "6565", "6655", "6666"} & set(found)
    eight = ["2636", "2642", "3634", "3662", "4234", "4262", "4336", "4342"]
    assert working([("4632", (2, 2)), ("4623", (1, 3))]) == eight
    assert working([("1122", (0, 3))]) == []


@pytest.mark.parametrize("codes", range(3, 8))
def test_a_made_puzzle_has_its_codes_and_just_the_guesses_that_work(codes):
    position, _ = finish(generate_two(NORMAL, codes, Random(codes)))
    left = naive_left(NORMAL, position.rows)
    works = [g for g in all_guesses(NORMAL) if len({naive_score(g, c) for c in left}) == codes]
    assert (len(left), working(position.rows)) == (codes, works)
    assert works


def test_more_codes_fewer_guesses_and_no_possible_secret_each_make_it_harder():
    usual = difficulty_of_two(NORMAL, 4, 0.1, True)
    harder = ((5, 0.1, True), (4, 0.01, True), (4, 0.1, False))
    assert all(difficulty_of_two(NORMAL, *each) > usual for each in harder)


def test_any_guess_that_works_is_right():
    for guess in working(FOUR_LEFT)[::12]:
        view = dealt().check(guess)["view"]
        assert (view["title"], view["ending"]["title"]) == ("Win in two", "Solved, first try!")


def test_a_miss_shows_each_codes_answer_with_the_clash_lit_even_if_it_was_the_secret():
    device = dealt("6655")
    assert shown(device) == dict.fromkeys(("5665", "6565", "6655", "6666"), (None, False))
    reply = device.check("6655")
    assert "would both answer 2 exact, 2 partial" in reply["message"]
    assert shown(device) == {
        "5665": ([2, 2], True),
        "6565": ([2, 2], True),
        "6655": ([4, 0], False),
        "6666": ([2, 0], False),
    }
    assert (device.view["outcome"], device.view["secret"]) == ("", "0000")
    assert rating_of(device) < 800
    assert device.check("1561")["view"]["ending"]["title"] == "Solved in 2 tries."


def test_hints_point_to_where_the_codes_differ_before_they_give_a_guess():
    device = dealt()
    assert device.hints(1) == [
        "Where they differ. The codes differ most in holes 1, 2, 3 and 4. "
        "They also differ in how often they have Orange and Purple."
    ]
    assert "differ in holes 1 and 2" in device.hints(1)[0]
    assert [each["lit"] for each in device.view["apart"]["codes"]] == [[0, 1], [0, 1], [], []]
    assert not device.view["suggestion"]
    device.press("take_hint")
    assert device.view["suggestion"] in working(FOUR_LEFT)
    assert "differ most in hole 4." in dealt("1214", ("1211", "1212", "2211", "6666")).hints(1)[0]
    same_pegs = dealt("2634", ("4632", "4623"))
    assert same_pegs.hints(1)[0].endswith("same pegs, so only dots can tell them apart.")


def test_giving_up_shows_a_guess_that_works():
    device = dealt()
    device.press("give_up")
    answers = [tuple(answer) for answer, _ in shown(device).values()]
    assert len(set(answers)) == 4


def test_its_own_address_deals_only_these():
    device = Device()
    device.open("puzzle/two")
    assert all(game.is_win_in_two for game in play_stream(device, "+-+--++"))
    assert device.view["address"] == "puzzle/two"


def test_it_joins_the_stream_one_time_in_three_once_the_player_is_ready():
    device = Device()
    device.open("puzzle")
    assert not any(game.is_win_in_two for game in play_stream(device, "-+-+" * 3))
    device.open("puzzle/two")
    solve(device)
    device.open("puzzle")
    assert 12 <= sum(game.is_win_in_two for game in play_stream(device, "++-" * 20)) <= 28


def test_its_lesson_and_its_stop_follow_small_groups():
    device = Device()
    titles = list(device.stops())
    after = titles[titles.index("Small groups") + 1 :]
    assert after[:2] == ["Win in two", "Win in two puzzles"]
    device.open(device.stops()["Win in two puzzles"]["route"])
    assert game_of(device).is_win_in_two


def test_review_says_when_a_sure_win_in_two_was_missed_and_only_then():
    for third, is_missed in (("6655", True), ("1561", False), ("5665", False)):
        device = Device()
        device.deal("5665")
        device.check(*dict.fromkeys(("2143", "6665", third, "5665")))
        rows = device.review()["rows"]
        assert ["sure win in two" in row["better"] for row in rows[:3]] == [False, False, is_missed]
        if is_missed:
            parts = device.log[-1][2]["reply"]["review"]["rows"][2]["better"]
            (named,) = (part["value"] for part in parts if isinstance(part, dict))
            assert len({score(named, code) for code in naive_left(NORMAL, FOUR_LEFT)}) == 4
            assert rows[2]["lesson"]["route"] == "learn/win-in-two/afresh"
