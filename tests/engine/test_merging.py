"""What an import does when both devices have been played on."""

import pytest

from codebreaker import LEVELS
from codebreaker.store.short_codes import Shared, short_code
from support.device import Device

CAREFUL = [1, 6, 62, 533, 694]


def copy_of(device, route):
    other = Device(99)
    other.load(device.export())
    other.open(route)
    return other


def guesses(device, route="play/normal"):
    return [row["guess"] for row in device.open(route)["view"]["rows"]]


@pytest.fixture
def pair():
    a = Device(1)
    a.deal("3456")
    a.check("1122")
    return a, copy_of(a, "play/normal")


@pytest.mark.parametrize("play_there", [lambda b: b.press("hint"), Device.win])
def test_a_puzzle_with_only_a_note_is_not_replaced(play_there):
    a, b = Device(1), Device(2)
    for device in (a, b):
        device.open("puzzle/easy")
    view = a.press("cross", colour="1")["view"]
    play_there(b)
    a.load(b.export())
    assert a.open("puzzle/easy")["view"] | {"tiles": []} == view | {"tiles": []}


def test_a_puzzle_with_only_a_note_comes_with_a_backup():
    b = Device(2)
    b.open("puzzle/easy")
    view = b.press("cross", colour="1")["view"]
    assert copy_of(b, "puzzle/easy").view == view


def test_a_link_or_a_day_with_only_a_note_is_not_tidied_away():
    device, routes = Device(), ["shared/PHAN-9KD8-EXF3-KY24-FWN3", "daily/easy/2027-03-15"]
    for route in routes:
        device.open(route)
        device.press("cross", colour="1")
    device.today = "2027-03-17"
    for n in range(100):
        secret = f"1{n % 6 + 1}{n // 6 % 6 + 1}{n // 36 + 1}"
        device.open(f"shared/{short_code(Shared(LEVELS['normal'], secret))}")
    assert [device.open(route)["view"]["crossed"] for route in routes] == ["1", "1"]


def test_a_note_here_and_a_row_there_are_both_kept(pair):
    a, b = pair
    a.press("cross", colour="1")
    b.check("3344")
    b.press("cross", colour="2")
    assert a.load(b.export())["message"] == "Added 1 result for Stats and moves or notes in 1 game."
    assert (guesses(a), a.view["crossed"]) == (["1122", "3344"], "12")
    assert a.load(b.export())["message"] == "Nothing was added: you have it all already."


def test_a_hint_here_and_a_row_there_are_both_kept(pair):
    a, b = pair
    a.hints(2)
    b.check("3344")
    a.load(b.export())
    assert (guesses(a), len(a.view["clues"])) == (["1122", "3344"], 1)


def test_notes_made_or_erased_there_come_back(pair):
    a, b = pair
    b.press("cross", colour="1")
    assert a.load(b.export())["message"] == "Added moves or notes in 1 game."
    a.open("play/normal")
    a.press("cross", colour="3")
    b.press("cross", colour="1")
    a.load(b.export())
    assert a.open("play/normal")["view"]["crossed"] == "3"


def test_of_two_notes_that_clash_ours_stays_and_the_report_says_so(pair):
    a, b = pair
    a.press("note", colour="3", count="1-4")
    b.press("cross", colour="3")
    assert "Kept this device’s game" in a.load(b.export())["message"]
    assert a.open("play/normal")["view"]["notes"]["colours"][2]["count"]["value"] == "1-4"


@pytest.mark.parametrize("rows_there", [["5566"], ["5566", "3456"]])
def test_rows_that_only_this_device_has_are_kept(pair, rows_there):
    a, b = pair
    a.check("3344")
    b.check(*rows_there)
    assert "Kept this device’s game" in a.load(b.export())["message"]
    assert guesses(a) == ["1122", "3344"]
    assert a.stats()["Played"] == "1"


def test_a_game_that_ends_here_because_it_ended_there_is_named(pair):
    a, b = pair
    b.win()
    assert a.load(b.export())["message"].endswith("has ended here too: Classic, Normal.")


def test_both_endings_of_one_game_can_be_reviewed_and_the_win_counts(pair):
    a, b = pair
    a.press("give_up")
    b.win()
    a.load(b.export())
    assert {game["detail"] for game in a.send("stats")["stats"]["recent"]} == {
        "Gave up",
        "Won in 2",
    }
    assert (a.stats()["Played"], a.stats()["Won"]) == ("1", "1")


def test_a_game_that_was_left_out_is_not_in_the_stats():
    a, b = Device(1), Device(2)
    for device in (a, b):
        device.deal("3456")
        device.check("1122")
    assert a.load(b.export())["message"].startswith("Nothing was added. Kept")
    assert (a.stats()["Played"], a.stats()["In progress"]) == ("1", "1")
    # As an earlier release would have left it.
    a.saved |= {key: text for key, text in b.saved.items() if key.startswith("result/")}
    assert (a.stats()["Played"], a.stats()["In progress"]) == ("1", "1")


def start_a_match(device):
    device.open("friend/easy")
    device.press("match", names=["North", "South"], rounds=2)
    device.check("1234")
    device.press("go_on")
    device.check("1111")
    return device


def finish_the_round(device):
    device.check("1234")
    device.press("go_on")


def test_a_match_catches_up_with_rows_and_with_rounds():
    a = start_a_match(Device(1))
    b = copy_of(a, "friend")
    b.check("2222")
    assert a.load(b.export())["message"] == "Added a match with a friend."
    assert guesses(a, "friend") == ["1111", "2222"]
    finish_the_round(b)
    a.load(b.export())
    assert a.open("friend")["view"] == b.view


def test_a_match_that_was_played_differently_here_is_kept():
    a = start_a_match(Device(1))
    b = copy_of(a, "friend")
    a.check("2222")
    finish_the_round(b)
    assert "Kept this device’s match" in a.load(b.export())["message"]
    assert guesses(a, "friend") == ["1111", "2222"]


def test_a_finished_match_makes_way_for_one_in_progress():
    a, b = start_a_match(Device(1)), start_a_match(Device(2))
    earlier = a.export()
    finish_the_round(a)
    a.check("1234")
    a.press("go_on")
    a.check("1234")
    assert a.load(earlier)["message"] == "Nothing was added: you have it all already."
    a.load(b.export())
    assert a.open("friend")["view"] == b.view


def test_answers_given_to_the_computer_here_are_not_replaced_by_others():
    a = Device(1)
    a.open("computer/normal")
    a.press("keep_in_head")
    b = copy_of(a, "computer/normal")
    a.press("answer", row=0, answer=[1, 0])
    for row in range(2):
        b.press("answer", row=row, answer=[0, 1])
    assert "Kept this device’s game" in a.load(b.export())["message"]
    assert a.open("computer/normal")["view"]["rows"][0]["answer"] == [1, 0]


def write_programs(device, mark, exercises):
    for exercise in exercises:
        device.open(f"lab/{exercise}")
        device.press("save_program", text=f"print('{mark}')\n")
    return device


def lab_page(device, exercise):
    device.open(f"lab/{exercise}")
    page = device.press("lab")["lab"]
    return page["exercise"]["program"], next(
        t["is_passed"] for t in page["tabs"] if t["is_current"]
    )


def test_the_pupil_chooses_for_each_program_and_a_tick_goes_with_its_program():
    home = write_programs(Device(1), "home", ["score", "any", "own"])
    school = write_programs(Device(2), "school", ["score", "keep", "any", "own"])
    for exercise in ("score", "keep", "any", "own"):
        school.open(f"lab/{exercise}")
        school.press("record_run", passed=True, lengths=CAREFUL * (exercise == "own"))
    saved = dict(home.saved)
    clashes = home.load(school.export())["clashes"]
    assert {each["title"] for each in clashes} == {
        "Score a guess",
        "Break a code",
        "Your own strategy",
    }
    assert home.saved == saved

    assert home.load(school.export(), score="theirs", any="both", own="ours")["message"] == (
        "Added 3 programs. Kept this device’s program, and not the backup’s, in: Your own strategy."
    )
    assert lab_page(home, "score") == lab_page(home, "keep") == ("print('school')\n", True)
    both = "print('home')\n\n\n# From the backup:\n# print('school')\n"
    assert lab_page(home, "any") == (both, False)
    assert lab_page(home, "own") == ("print('home')\n", False)
    best = home.press("standings", passed=False, lengths=[0] * 5 + [1296])["standings"][1]
    assert best["figures"][0] == "7,776"
    assert [each["title"] for each in home.load(school.export())["clashes"]] == [
        "Your own strategy"
    ]


def test_two_programs_too_long_to_share_an_editor_cannot_both_be_kept():
    home, school = (write_programs(Device(), mark * 30_000, ["own"]) for mark in "ab")
    (clash,) = home.load(school.export())["clashes"]
    assert [option["value"] for option in clash["options"]] == ["ours", "theirs"]
