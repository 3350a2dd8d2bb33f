import json

import pytest

from codebreaker.core.game import GRADES
from support.device import Device


@pytest.fixture
def device():
    device = Device()
    device.deal("3456")
    return device


def grid(device):
    marks = {"open": ".", "out": "x", "certain": "O"}
    return ["".join(map(marks.get, each["cells"])) for each in device.view["notes"]["colours"]]


def counts(device):
    return [(each["least"], each["most"]) for each in device.view["notes"]["colours"]]


def test_a_square_steps_round_and_what_follows_shows_by_itself(device):
    assert device.press("note", colour="1", hole=0)["aloud"] == "Noted: no Red in hole 1."
    device.press("note", colour="1", hole=0)
    assert grid(device) == ["O...", *["x..."] * 5]
    assert counts(device)[:2] == [(1, None), (None, None)]
    assert device.press("note", colour="1", hole=0)["aloud"] == "Erased: Red in hole 1."
    for colour in "1234":
        device.press("cross", colour=colour)
    device.press("note", colour="5", hole=3)
    assert (grid(device)[4:], device.view["crossed"]) == (["...x", "...O"], "1234")
    device.count("6", "at most", 1)
    assert device.view["suggestion"] == "5556"
    assert device.stats()["Played"] == "0"


def test_a_count_steps_up_with_each_tap_and_then_goes(device):
    def tap(bound, times):
        shown = []
        for _ in range(times):
            device.press("note", colour="1", bound=bound)
            shown.append(counts(device)[0])
        return shown

    assert tap("at most", 5) == [(None, 0), (None, 1), (None, 2), (None, 3), (None, None)]
    assert tap("at least", 2) == [(1, None), (2, None)]
    assert device.press("note", colour="1", bound="at most")["aloud"] == "Noted: at most two Reds."
    assert tap("at least", 3) == [(3, None), (4, 4), (None, None)]


def test_notes_are_saved_and_can_be_undone_after_a_reload_or_a_guess(device):
    grids = []
    for kind, fields in [
        ("cross", {"colour": "2"}),
        ("cross", {"colour": "1"}),
        ("note", {"colour": "3", "hole": 1}),
        ("note", {"colour": "1", "bound": "at least"}),
    ]:
        grids.append(grid(device))
        device.press(kind, **fields)
    device.check("1122")
    device.open("play/normal")
    for expected in reversed(grids):
        device.press("undo")
        assert grid(device) == expected
    assert device.press("undo")["refused"]


def test_endless_marking_keeps_the_record_small(device):
    for _ in range(301):
        device.press("note", colour="1", hole=0)
    assert grid(device)[0] == "x..."
    assert len(device.saved[device.view["record"]]) < 4000


def test_notes_that_contradict_each_other_are_kept_and_pointed_out(device):
    for colour in "123456":
        reply = device.press("note", colour=colour, hole=0)
    assert reply["aloud"].endswith("These notes cannot all be true.")
    assert grid(device) == ["x..."] * 6


def test_a_hint_says_where_to_look_then_why_and_is_noted_with_one_tap(device):
    device.check("3344", "1122")
    look = device.press("hint")["view"]["hint"]
    assert (look["lines"], look["conclusion"]) == (["Look at row 2. What follows?"], "")
    assert [(peg["row"], peg["state"]) for peg in look["pegs"]] == [(1, "open")] * 4
    assert look["notes"] == []
    told = device.press("take_hint")["view"]["hint"]
    assert (told["conclusion"], told["take"]) == ("No Red or Blue.", "Note it")
    assert {peg["state"] for peg in told["pegs"]} == {"out"}
    assert device.press("take_hint")["view"]["crossed"] == "12"
    assert device.open("play/normal")["view"]["hint"] == told | {"take": "Next hint"}
    assert device.stats()["Hints used"] == "1"
    assert "Nothing scored" not in device.saved[device.view["record"]]


def test_a_hint_starts_from_the_players_own_correct_notes(device):
    device.check("1122")
    device.press("cross", colour="1")
    assert device.hints(2)[-1].startswith("Nothing scored. No Blue.")
    device.press("cross", colour="2")
    assert device.hints(1)[0].startswith("Time to guess")


def test_a_wrong_note_is_named_with_its_rows_and_a_hunch_only_once(device):
    device.check("1122", "3333")
    device.press("cross", colour="3")
    device.press("cross", colour="6")
    wrong = "A wrong note. Your notes say the secret has no Yellow. That cannot fit row 2."
    assert device.hints(2) == [wrong, wrong]
    assert device.view["highlight"] == [1]
    assert device.press("take_hint")["view"]["crossed"] == "6"
    hunch, look = device.hints(2)
    assert hunch.startswith("Only a hunch. Your notes say the secret has no Purple.")
    assert look.endswith("What follows?")


def test_a_note_that_goes_wrong_under_an_open_hint_comes_first(device):
    device.check("3333", "1122")
    look = device.press("hint")["aloud"]
    assert device.press("hint", again=True)["aloud"] == look
    device.press("cross", colour="3")
    assert device.press("hint", again=True)["aloud"].startswith("A wrong note")


def test_a_suggested_guess_can_always_be_placed_and_counts_once(device):
    for _ in range(3):
        device.press("hint")
        assert device.press("suggest")["view"]["suggestion"] == "1123"
    assert device.press("hint")["view"]["suggestion"] == "1123"
    assert device.stats()["Hints used"] == "2", "the advice, and the guess"


def test_hints_do_not_depend_on_the_secret():
    heard = []
    for seed, secret in enumerate(["1356", "6155"]):
        device = Device(seed)
        device.deal(secret)
        device.check("1122", "4444")
        heard.append([*device.hints(9), device.press("suggest")["aloud"]])
    assert heard[0] == heard[1]
    assert heard[0][-2].startswith("Time to guess")


@pytest.mark.parametrize("grade", GRADES)
def test_hint_alone_leads_to_a_puzzles_code_and_the_solve_is_not_called_clean(grade):
    device = Device()
    device.open("puzzle/normal")
    device.press("choose", value=grade)
    assert any("fill every hole" in device.press("hint")["aloud"] for _ in range(30))
    assert device.check(device.view["suggestion"])["message"].startswith("Solved in 1 try, with")
    device.press("new")
    assert device.win()["view"]["ending"]["title"] == "Solved, first try!"
    stop = device.stops()[f"{grade.title()} puzzles on Normal"]
    assert (stop["detail"], stop["stars"]) == ("Solved: 2 of 3", 1)


def test_a_solution_fills_in_the_notes_step_by_step():
    device = Device()
    device.open("puzzle/hard")
    assert device.press("solution")["refused"]
    device.press("give_up")
    *steps, end = device.press("solution")["walk"]
    still_open = [json.dumps(step["notes"]).count('"open"') for step in steps]
    assert still_open == sorted(still_open, reverse=True)
    assert (still_open[-1], end["notes"]["code"]) == (0, device.secret)


def test_a_what_if_is_played_out_on_the_board():
    device = Device()
    device.open("analyse/normal/3465-0-1/3151-1-1/6212-0-1")
    what_ifs = [s["hint"] for s in device.press("deductions")["walk"] if "What if" in s["spoken"]]
    assert what_ifs
    for hint in what_ifs:
        assert "supposed" in [spot["role"] for spot in hint["notes"]]
        assert hint["pegs"]
        assert {peg["row"] for peg in hint["pegs"]} <= set(hint["rows"])


def test_a_saved_hint_that_is_not_true_is_damage():
    device = Device()
    device.deal("3456")
    device.check("1122")
    device.hints(2)
    record = json.loads(device.saved["game/play/normal"])
    record["moves"][-1]["coach"]["step"]["facts"] = [["3", "at most", 0]]
    device.saved["game/play/normal"] = json.dumps(record)
    device.open("play/normal")
    assert "damaged" in device.notices[0]


def note_as_certain(device, colour, *holes):
    for hole in 2 * holes:
        device.press("note", colour=colour, hole=hole)


@pytest.mark.parametrize(
    ("secret", "rows", "colour", "holes"),
    [("4441", ["4444"], "4", (0, 1, 2)), ("1321", ["1214", "1142"], "1", (3,))],
)
def test_a_hunch_neither_stalls_hint_nor_is_lost_to_it(secret, rows, colour, holes):
    device = Device()
    device.deal(secret)
    device.check(*rows)
    note_as_certain(device, colour, *holes)
    assert device.hints(30)[-1].startswith("Time to guess")
    assert [grid(device)[int(colour) - 1][hole] for hole in holes] == ["O"] * len(holes)


def test_a_proven_bound_does_not_replace_a_tighter_hunch(device):
    device.check("3111")
    device.count("1", "at most", 0)
    device.count("3", "at least", 2)
    device.hints(20)
    assert counts(device)[2][0] == 2


def test_a_hint_goes_with_the_note_that_it_is_about():
    device = Device()
    device.deal("1234")
    device.check("5566")
    note_as_certain(device, "5", 0)
    assert device.press("hint")["view"]["hint"]["take"] == "Erase it"
    view = device.press("take_hint")["view"]
    assert (view["hint"], view["highlight"], grid(device)[4][0]) == (None, [], ".")
    assert "take_hint" not in view["actions"]


def test_a_hint_goes_when_the_notes_that_it_builds_on_are_undone():
    device = Device()
    device.open("puzzle/normal")
    while "fill every hole" not in device.press("hint")["aloud"]:
        pass
    view = device.press("undo")["view"]
    assert (view["hint"], view["suggestion"]) == (None, "")


def test_a_hole_shows_its_colours_once_the_notes_leave_three_or_fewer(device):
    def under_the_holes():
        return [each and each["colours"] for each in device.view["few_colours"]]

    for colour in "12":
        device.press("cross", colour=colour)
    assert under_the_holes() == [None] * 4
    device.press("note", colour="4", hole=1)
    assert under_the_holes() == [None, "356", None, None]
    assert device.view["few_colours"][1]["label"] == "Your notes leave Yellow, Orange or Purple."


@pytest.mark.parametrize(("guess", "is_repeated"), [("3344", False), ("1344", True)])
def test_a_step_is_given_again_only_to_a_player_who_went_against_it(device, guess, is_repeated):
    device.check("1122")
    first = device.hints(1)
    device.check(guess)
    assert (device.hints(1) == first, device.view["crossed"] == "") == (is_repeated, is_repeated)
