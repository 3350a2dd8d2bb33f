"""What the engine keeps and shows for the lab."""

from codebreaker import codes_left
from codebreaker.board.short_codes import read_short_code
from codebreaker.features.lab.exercises import exercise_named
from support.device import Device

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
    assert device.view["address"] == "lab/score"
    device.press("record_run", passed=True, lengths=[])
    assert at("lab", device).view["address"] == "lab/game"
    assert [tab["is_passed"] for tab in device.press("lab")["lab"]["tabs"]][:2] == [True, False]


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
    device.press("record_run", passed=True, lengths=CAREFUL)
    assert table(at("lab/own", device).press("record_run", passed=False, lengths=STEADY)) == {
        "This run": ["6,508", "5.022", "8"],
        "Your best": ["5,801", "4.476", "5"],
        "Steady": ["6,508", "5.022", "8"],
        "Careful": ["5,801", "4.476", "5"],
        "Expert": ["5,625", "4.340", "6"],
    }
    small = table(at("lab/own/3x4", device).press("standings", passed=False, lengths=[0, 0, 0, 64]))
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
    assert [sum(int(s["label"].split()[0]) for s in plan["stages"]) for plan in plans] == [45, 45]
