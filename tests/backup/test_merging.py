"""What an import does when both devices have been played on."""

import pytest

from support.device import Device


@pytest.fixture
def pair():
    a = Device(1)
    a.deal("3456")
    a.check("1122")
    return a, a.moved_elsewhere("play/normal")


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
    assert b.moved_elsewhere("puzzle/easy").view == view


def test_a_note_here_and_a_row_there_are_both_kept(pair):
    a, b = pair
    a.press("cross", colour="1")
    b.check("3344")
    b.press("cross", colour="2")
    assert a.load(b.export())["message"] == "Added moves or notes in 1 game."
    assert (a.guesses("play/normal"), a.view["crossed"]) == (["1122", "3344"], "12")
    assert a.load(b.export())["message"] == "Nothing was added: you have it all already."


def test_a_hint_here_and_a_row_there_are_both_kept(pair):
    a, b = pair
    a.hints(2)
    b.check("3344")
    a.load(b.export())
    assert (a.guesses("play/normal"), len(a.view["clues"])) == (["1122", "3344"], 1)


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
    a.count("3", "at least", 1)
    b.press("cross", colour="3")
    assert "Kept this device’s game" in a.load(b.export())["message"]
    assert a.open("play/normal")["view"]["notes"]["colours"][2]["least"] == 1


@pytest.mark.parametrize("rows_there", [["5566"], ["5566", "3456"]])
def test_rows_that_only_this_device_has_are_kept(pair, rows_there):
    a, b = pair
    a.check("3344")
    b.check(*rows_there)
    assert "Kept this device’s game" in a.load(b.export())["message"]
    assert a.guesses("play/normal") == ["1122", "3344"]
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


def test_a_secret_that_is_finished_here_is_not_opened_for_another_attempt():
    a, b = Device(1), Device(2)
    for device, guess in ((a, "3456"), (b, "1122")):
        device.deal("3456")
        device.check(guess)
    assert "Kept this device’s game" in a.load(b.export())["message"]
    assert a.open("play/normal")["view"]["outcome"] == "won"


def test_an_old_backup_does_not_put_a_finished_game_back_on_the_board(pair):
    a, _ = pair
    a.win()
    backup = a.export()
    a.press("new")
    assert a.load(backup)["message"] == "Nothing was added: you have it all already."
    assert a.guesses("play/normal") == []


def test_a_game_owns_up_to_the_aids_used_on_either_device(pair):
    a, b = pair
    for device, aid in ((a, "warn"), (b, "codes_left")):
        for value in (True, False):
            device.send("setting", name=aid, value=value)
            device.open("play/normal")
    b.check("3344")
    a.load(b.export())
    a.open("play/normal")
    assert a.win()["view"]["ending"]["help"] == "Help: Codes left and Warn me"
