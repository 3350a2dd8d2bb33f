"""What a release stored or sent must open in every later one. Add examples; never edit them."""

import json
from datetime import date

import pytest

from codebreaker import LEVELS, Rules
from codebreaker.board.short_codes import read_short_code
from codebreaker.features.daily.days import daily_secret
from support.classroom import Teacher
from support.device import Device
from tools import ROOT

FROZEN = ROOT / "tests/frozen"
EXPECTED = json.loads((FROZEN / "expected-1.json").read_bytes())
# The release counted the game in progress against the win rate: 41 of 43, where 41 of 42 is right.
EXPECTED["stats"]["classic"]["Win rate"] = "98%"


def from_records():
    return Device(saved=json.loads((FROZEN / "records-1.json").read_bytes()))


def from_backup():
    device = Device()
    device.load((FROZEN / "backup-1.json").read_text("utf-8"))
    return device


@pytest.mark.parametrize("restore", [from_records, from_backup])
def test_stored_records_open_whole(restore):
    device = restore()
    assert device.open("")["view"]["address"] == EXPECTED["place"]
    added_since = {"theme": "system", "strict": False, "sound": False}
    assert device.view["settings"] == EXPECTED["settings"] | added_since
    for route, expected in EXPECTED["games"].items():
        view = device.open(route)["view"]
        assert [[row["guess"], row["answer"]] for row in view["rows"]] == expected["rows"]
        assert [view["secret"], view["crossed"]] == [expected["secret"], expected["crossed"]]
    for section in ("classic", "daily"):
        assert device.stats(section=section).items() >= EXPECTED["stats"][section].items()
    for grade in ("Gentle", "Tricky", "Fiendish"):
        solved = device.stops()[f"{grade} puzzles on Normal"]["detail"]
        assert solved == f"Solved: {EXPECTED['stats']['puzzles'][grade]} of 3"
    assert len(device.send("stats")["stats"]["recent"]) == EXPECTED["recent"]
    device.export()
    assert device.notices == []


@pytest.mark.parametrize("restore", [from_records, from_backup])
def test_the_first_releases_sentences_and_skill_figures_still_show(restore):
    device = restore()
    assert device.open("play/normal")["view"]["clues"][0].startswith("Row 1 has no exact pegs, so")
    assert device.open("puzzle/normal")["view"]["hint"]["lines"] == [
        "Row 4 scored nothing, so there is no Blue or Yellow."
    ]
    while (stats := device.send("rate")["stats"])["unrated"]:
        pass
    assert any(game["detail"].endswith("skill 83") for game in stats["recent"])


@pytest.mark.parametrize(("code", "expected"), EXPECTED["codes"].items())
def test_short_codes_keep_their_meaning(code, expected):
    rules, secret, given = read_short_code(code)
    board = [rules.pegs, rules.colours, rules.repeats, rules.rows]
    assert [board, secret, [row.guess for row in given]] == expected
    assert Device().open(f"shared/{code}")["view"]["route"] == f"shared/{code}"


@pytest.mark.parametrize(("day", "secrets"), EXPECTED["daily"].items())
def test_daily_secrets_never_change(day, secrets):
    assert {
        level: daily_secret(LEVELS[level], date.fromisoformat(day)) for level in secrets
    } == secrets


def test_records_with_notes_reasons_and_a_theme_open_whole():
    saved = json.loads((FROZEN / "records-2.json").read_bytes())
    moved = Device()
    moved.load(Device(saved=saved).export())
    for device in (Device(saved=saved), moved):
        view = device.open("puzzle/normal")["view"]
        assert (view["settings"]["theme"], view["crossed"]) == ("dark", "26")
        assert view["notes"]["colours"][0]["least"] == 1
        assert (len(view["clues"]), view["hint"]["rows"]) == (4, [0, 1])
        assert "undo" in view["actions"]
        assert [game["detail"] for game in device.send("stats")["stats"]["recent"]] == [
            "Found in 2",
            "Won in 3, guesses lost 1.3",
            "Won in 2",
        ]
        assert len(device.open("practice")["view"]["rows"]) == 2
        device.open("daily/easy/2027-03-15")
        assert "Codes left" in device.press("share")["share"]["text"]
        assert device.notices == []


def test_records_of_lessons_a_match_and_a_small_board_open_whole():
    device = Device(saved=json.loads((FROZEN / "records-3.json").read_bytes()))
    assert device.open("learn")["view"]["crossed"] == "1"
    assert device.view["settings"]["strict"]
    assert device.open("friend")["view"]["rows"][0]["guess"] == "1111"
    assert (device.tile("Round"), device.tile("North:")) == ("2 of 4", "1")
    assert len(device.open("computer/2x3")["view"]["rows"]) == 2
    device.export()
    assert device.notices == []


def test_a_program_a_game_on_the_largest_board_and_its_short_code_open_whole():
    device = Device(saved=json.loads((FROZEN / "records-4.json").read_bytes()))
    view = device.open("custom")["view"]
    assert (view["rows"][0]["guess"], view["crossed"]) == ("A9A4567", "A")
    device.open("lab/own")
    page = device.press("lab")["lab"]
    assert (page["exercise"]["program"][-8:], page["exercise"]["steps_done"]) == ("left[0]\n", 2)
    assert device.notices == []
    assert read_short_code("GK1T-AY4J-C")[:2] == (Rules(7, 10, True, 15), "A172639")


def test_a_replay_a_lesson_set_aside_and_a_long_address_open_whole():
    device = Device(saved=json.loads((FROZEN / "records-5.json").read_bytes()))
    assert len(device.open("")["view"]["rows"]) == 15
    assert device.open("learn/nothing-scored")["view"]["crossed"] == "1"
    device.open("shared/C3RT-CGD1")
    assert device.win()["message"].startswith("You won in 2 guesses! This was a replay.")
    assert device.notices == []


def test_a_long_address_that_the_second_release_saved_and_could_not_read_opens():
    address = "analyse/7x10-no-repeats" + "/1234567-0-4" * 15
    device = Device(saved={"place": json.dumps({"v": 1, "address": address, "level": "easy"})})
    assert (device.open("")["view"]["address"], device.notices) == (address, [])


def test_the_sound_setting_opens_as_it_was_stored():
    device = Device(saved=json.loads((FROZEN / "records-6.json").read_bytes()))
    assert device.open("")["view"]["settings"]["sound"]


def test_a_score_to_beat_first_puzzles_misses_and_milestones_open_whole():
    device = Device(saved=json.loads((FROZEN / "records-7.json").read_bytes()))
    device.open("shared/C3RT-CGD1")
    assert device.tile("To beat") == "4"
    assert device.stops()["First puzzles"]["stars"] == 1
    assert device.open(device.home()["offer"]["route"])["view"]["crossed"] == "1"
    assert device.open("dailypuzzle")["view"]["outcome"] == "won"
    assert device.open("play/normal")["view"]["ending"]["more"] == "Milestone: A win without help"
    assert device.notices == []


def test_an_exercises_ticks_open_whole():
    device = Device(saved=json.loads((FROZEN / "records-8.json").read_bytes()))
    device.open("lab/score")
    assert (device.press("lab")["lab"]["exercise"]["steps_done"], device.notices) == (2, [])


def test_a_players_name_opens():
    device = Device(saved=json.loads((FROZEN / "records-9.json").read_bytes()))
    assert json.loads(device.export())["player"]["name"] == "Nörth 北"


def test_a_wrong_try_and_a_draft_row_open_whole():
    device = Device(saved=json.loads((FROZEN / "records-10.json").read_bytes()))
    records = json.loads(device.export())["records"]
    assert records["game/dailypuzzle/2027-03-15"]["tried"] == ["1111"]
    assert records["ui/draft/dailypuzzle/2027-03-15"]["pegs"] == "1230"


def test_what_games_counted_for_a_milestone_and_a_cleared_puzzle_open_whole():
    device = Device(saved=json.loads((FROZEN / "records-11.json").read_bytes()))
    assert device.open("play/normal")["view"]["ending"]["more"] == "Milestone: A win without help"
    assert device.stops()["Gentle puzzles on Easy"]["stars"] == 1
    assert device.stats("easy", "daily")["Earlier days won"] == "1"
    assert (len(device.send("stats")["stats"]["recent"]), device.notices) == (2, [])


def test_a_rating_a_win_in_two_advice_and_a_chosen_level_open_whole():
    saved = json.loads((FROZEN / "records-13.json").read_bytes())
    for device in (Device(saved=saved), Device(saved=saved).moved_elsewhere("")):
        assert device.open("")["view"]["hint"]["name"] == "Time to guess"
        assert device.stats(section="puzzles")["Rating"] == "467"
        assert device.open("puzzle/two")["view"]["hint"]["name"] == "The closest two"
        assert device.open("dailypuzzle")["view"]["ending"]["title"] == "Solved in 2 tries."
        assert device.open("daily")["view"]["level"] == "hard"
        assert device.open("learn/win-in-two")["view"]["apart"]["codes"][0]["code"]["answer"]
        assert (sum(key.startswith("comeback/") for key in device.saved), device.notices) == (2, [])


def test_a_hand_in_opens_for_its_pupil_and_for_the_teacher():
    pupil, teacher, text = Device(), Teacher(), (FROZEN / "hand-in-1.json").read_text("utf-8")
    assert "Nörth 北" in pupil.load(text)["message"]
    pupil.open("lab/score")
    exercise = pupil.press("lab")["lab"]["exercise"]
    assert (exercise["steps_done"], exercise["program"][:9]) == (2, "def score")
    assert pupil.stops()["Gentle puzzles on Easy"]["stars"] == 1
    teacher.take({"name": "x", "text": text})
    assert (teacher.names, teacher.page["rows"][0]["lessons_done"]) == (["Nörth 北"], "3 of 18")


def test_a_marked_class_opens_whole():
    teacher = Teacher(saved=json.loads((FROZEN / "class-1.json").read_bytes()))
    assert teacher.cells("Nörth 北")["score"]["detail"] == "A colour is counted twice"
    assert teacher.check_all() == 2, "the checks have changed since"
    assert (teacher.cells("South")["any"]["detail"][-13:], teacher.notices) == ("6,508 guesses", [])


def test_kept_programs_help_a_comment_and_a_saved_class_open_whole():
    pupil = Device(saved=json.loads((FROZEN / "records-12.json").read_bytes()))
    pupil.open("lab/score")
    page = pupil.press("lab")["lab"]["exercise"]
    assert (page["program"], page["comments"], len(page["earlier"])) == ("# next", ["Nearly"], 1)
    assert (page["steps"][0]["helps_opened"], pupil.notices) == (1, [])
    teacher = Teacher()
    for name in ("class-2.json", "hand-in-2.json"):
        arrival = teacher.take({"name": name, "text": (FROZEN / name).read_bytes()})
    assert (arrival["said"], teacher.names) == ("It was here already.", ["North", "South"])
    assert (teacher.row("North")["steps"], teacher.work("North", "score")["comment"]) == (
        2,
        "Nearly",
    )
