from random import Random

import pytest

from codebreaker import Rules, next_guess
from support.device import Device
from support.naive import all_guesses, naive_groups, naive_left, naive_score


def set_up(device, pegs=4, colours=6, repeats=True, rows=10, devious=False):
    board = {"pegs": pegs, "colours": colours, "repeats": repeats, "rows": rows, "devious": devious}
    device.open("custom")
    return device.press("board", board=board)


def history(device):
    return [(row["guess"], tuple(row["answer"])) for row in device.view["rows"]]


def test_an_impossible_or_oversized_board_is_explained():
    device = Device()
    device.open("custom")
    before = dict(device.saved)
    assert "need at least 6 colours" in set_up(device, pegs=6, colours=3, repeats=False)["message"]
    assert "2 to 7 pegs" in set_up(device, pegs=60)["message"]
    assert device.saved == before


def test_the_largest_board_can_be_won_on_suggestions():
    device = Device()
    device.send("setting", name="codes_left", value=True)
    set_up(device, 6, 8, rows=15)
    assert device.tile("Codes left") == "262,144"
    while not device.view["outcome"]:
        device.press("hint")
        device.check(device.press("suggest")["view"]["suggestion"])
    assert device.view["outcome"] == "won"


@pytest.mark.parametrize("seed", range(6))
def test_the_devious_codemaker_keeps_most_codes_alive_and_never_lies(seed):
    device, rules = Device(), Rules(4, 5, bool(seed % 2), 4)
    set_up(device, 4, 5, rules.repeats, 4, devious=True)
    assert device.press("reveal")["refused"]
    for guess in Random(seed).sample(all_guesses(rules), 4):
        groups = naive_groups(guess, naive_left(rules, history(device)))
        device.check(guess)
        assert groups[history(device)[-1][1]] == max(groups.values())
    assert all(naive_score(g, device.view["secret"]) == a for g, a in history(device))
    assert "send" not in device.view["actions"]
    assert "Luck" not in str(device.review())


def test_knuth_beats_the_devious_codemaker_within_five():
    device = Device()
    set_up(device, rows=5, devious=True)
    while not device.view["outcome"]:
        device.check(next_guess(Rules(4, 6), history(device), strategy="knuth"))
    assert device.view["outcome"] == "won"


@pytest.mark.parametrize(("repeats", "shown"), [(True, "Yes"), (False, "No")])
def test_a_board_with_no_level_always_shows_whether_colours_repeat(repeats, shown):
    device = Device()
    set_up(device, repeats=repeats, devious=True)
    device.check("1122")
    assert device.tile("Repeats") == shown
    device.press("give_up")
    device.send("retry", record=device.view["record"], row=0)
    assert device.tile("Repeats") == shown
    assert device.view["note"].startswith("The same devious codemaker")
