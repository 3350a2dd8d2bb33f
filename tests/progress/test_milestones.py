import json

import pytest

from codebreaker import Rules, next_guess
from support.device import Device, game_record
from tools import ROOT


def earned(device):
    return [
        each["title"] for each in device.send("stats")["stats"]["milestones"] if each["is_earned"]
    ]


def win(device, level="normal"):
    device.deal("3456" if level == "normal" else "34567", level)
    return device.win()["view"]["ending"]["more"]


def test_a_milestone_is_announced_once_and_outlasts_a_reload_a_reset_and_a_move():
    device = Device()
    assert win(device) == "Milestone: A win without help"
    assert device.open("")["view"]["ending"]["more"] == "Milestone: A win without help"
    assert win(device) == ""
    device.send("reset")
    moved = device.moved_elsewhere("")
    assert earned(device) == earned(moved) == ["A win without help"]
    assert win(moved) == ""
    assert len(device.send("stats")["stats"]["milestones"]) <= 8


def test_help_of_any_kind_and_a_replay_earn_nothing():
    device = Device()
    for aid in ("reveal", "hint"):
        device.deal("3456")
        device.check("1122")
        device.press(aid)
        device.win()
    device.send("retry", record=device.view["record"], row=0)
    device.win()
    device.send("setting", name="codes_left", value=True)
    win(device)
    assert earned(device) == []


def test_two_at_once_are_both_announced_on_the_game_that_earned_them():
    device = Device()
    assert [win(device, "hard"), win(device)] == [
        "Milestone: A win without help · Milestone: A win on Hard without help",
        "",
    ]


def beat_the_devious_codemaker(device, pegs, colours):
    device.open("custom")
    board = {"pegs": pegs, "colours": colours, "rows": 10, "repeats": True, "devious": True}
    device.press("board", board=board)
    while not device.view["outcome"]:
        rows = [(row["guess"], row["answer"]) for row in device.view["rows"]]
        device.check(next_guess(Rules(pegs, colours), rows, "knuth"))
    return device.view["ending"]["more"]


@pytest.mark.parametrize(
    ("pegs", "colours", "counts"), [(4, 6, True), (4, 7, True), (3, 7, False), (5, 5, False)]
)
def test_the_devious_codemaker_counts_on_a_board_as_large_as_normals(pegs, colours, counts):
    device = Device()
    assert ("devious codemaker" in beat_the_devious_codemaker(device, pegs, colours)) == counts
    assert "devious" not in win(device)


def after_a_reveal(device):
    device.deal("3456")
    device.press("reveal")


def after_a_hint(device):
    device.deal("3456")
    device.check("1122")
    device.press("hint")


def in_the_fifth_row(device):
    device.deal("3456")
    device.check("1111", "2222", "3333", "4444")


def in_the_sixth_row(device):
    in_the_fifth_row(device)
    device.check("5555")


def in_a_replay(device):
    device.open("daily/normal/2027-03-01")
    game = json.loads(device.saved[device.view["record"]])
    device.saved[device.view["record"]] = json.dumps(game | {"is_replay": True})


@pytest.mark.parametrize(
    ("begin", "is_quick", "is_unaided"),
    [
        (in_the_fifth_row, True, True),
        (in_the_sixth_row, False, True),
        (after_a_reveal, False, False),
        (after_a_hint, False, False),
        (in_a_replay, False, False),
    ],
)
def test_which_wins_are_quick_and_which_are_without_help(begin, is_quick, is_unaided):
    alone, tenth = Device(), Device()
    for _ in range(9):
        win(tenth)
    for device in (alone, tenth):
        begin(device)
        device.win()
    assert ("A win without help" in earned(alone)) == is_unaided
    assert ("Ten wins" in tenth.view["ending"]["more"]) == is_quick


def test_a_secret_that_one_may_have_set_oneself_earns_nothing():
    device = Device()
    device.open("challenge/hard")
    device.open(device.check("12345")["share"]["route"])
    assert (device.win()["view"]["ending"]["more"], earned(device)) == ("", [])


def test_the_tenth_quick_win_and_the_seventh_day_each_earn_one():
    device = Device()
    assert [bool(win(device)) for _ in range(10)] == [True, *[False] * 8, True]
    said = []
    for day in range(10, 17):
        device.today = f"2027-04-{day}"
        device.open("daily/easy")
        said.append(device.win()["view"]["ending"]["more"])
    assert said == [f"{n}-day streak" for n in range(1, 7)] + [
        "7-day streak · Milestone: A week’s streak"
    ]


def test_a_releases_games_count_where_their_records_prove_it():
    device = Device(saved=json.loads((ROOT / "tests/frozen/records-1.json").read_bytes()))
    result = {"v": 1, "mode": "puzzle", "level": "hard", "end": "won", "guesses": 1, "reveals": 0}
    device.saved["result/a"] = json.dumps(result | {"grade": "fiendish", "hints": 0})
    device.saved["result/b"] = json.dumps(result | {"grade": "tricky", "hints": 2})
    assert "puzzle" not in win(device)
    assert "A Fiendish puzzle without hints" in earned(device)
    assert "A Tricky puzzle without hints" not in earned(device)


@pytest.mark.parametrize("is_replay", [False, True])
def test_a_replay_that_an_earlier_release_stored_earns_nothing(is_replay):
    game = json.loads(game_record("3456", guesses=["3456"])) | {"is_replay": is_replay}
    finished = game | {"v": 10, "ended": 1, "clock": None, "lost": None}
    device = Device(saved={"recent/000000000000001-dealt": json.dumps(finished)})
    milestones = device.send("stats")["stats"]["milestones"]
    assert (milestones[0]["is_earned"], device.notices) == (not is_replay, [])
