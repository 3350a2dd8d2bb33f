import json

from codebreaker import LEVELS, next_guess
from support.device import Device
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


def test_two_at_once_take_an_ending_each_and_the_second_says_when_it_was_earned():
    device = Device()
    assert [win(device, "hard"), win(device), win(device)] == [
        "Milestone: A win without help",
        "Milestone from an earlier game: A win on Hard without help",
        "",
    ]


def test_the_tenth_quick_win_the_seventh_day_and_the_devious_codemaker_each_earn_one():
    device = Device()
    assert [bool(win(device)) for _ in range(10)] == [True, *[False] * 8, True]
    said = []
    for day in range(10, 17):
        device.today = f"2027-04-{day}"
        device.open("daily/easy")
        said.append(device.win()["view"]["ending"]["more"])
    assert said == [*[""] * 6, "Milestone: A week’s streak of daily codes"]
    device.open("custom")
    board = {"pegs": 4, "colours": 6, "rows": 10, "repeats": True, "devious": True}
    device.press("board", board=board)
    while not device.view["outcome"]:
        rows = [(row["guess"], row["answer"]) for row in device.view["rows"]]
        device.check(next_guess(LEVELS["normal"], rows, "knuth"))
    assert "devious codemaker" in device.view["ending"]["more"]


def test_a_releases_games_count_where_their_records_prove_it():
    device = Device(saved=json.loads((ROOT / "tests/frozen/records-1.json").read_bytes()))
    result = {"v": 1, "mode": "puzzle", "level": "hard", "end": "won", "guesses": 1, "reveals": 0}
    device.saved["result/a"] = json.dumps(result | {"grade": "fiendish", "hints": 0})
    device.saved["result/b"] = json.dumps(result | {"grade": "tricky", "hints": 2})
    assert win(device).startswith("Milestone from an earlier game")
    assert "A Fiendish puzzle without hints" in earned(device)
    assert "A Tricky puzzle without hints" not in earned(device)
