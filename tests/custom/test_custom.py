from random import Random

import pytest

from codebreaker import LEVELS, Rules, next_guess
from codebreaker.solver.devious import fewest_rows
from support.device import Device
from support.naive import all_guesses, all_secrets, naive_groups, naive_left, naive_score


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
    assert "share" not in device.view["actions"]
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


@pytest.mark.parametrize(
    ("pegs", "colours", "rows", "said"),
    [
        (4, 6, 4, "No one can win on this board: cornering the codemaker takes at least 5 rows."),
        (4, 6, 5, "Corner it until one code is left."),
        (5, 8, 6, "There may be too few rows to corner it."),
    ],
)
def test_a_devious_board_promises_only_what_can_be_done(pegs, colours, rows, said):
    device = Device()
    device.open("custom")
    sizes = {"pegs": pegs, "colours": colours, "rows": rows}
    device.press("board", board=sizes | {"repeats": True, "devious": True})
    assert said in device.view["note"]


@pytest.mark.parametrize("rules", [Rules(2, 5), Rules(3, 3), Rules(3, 4, False)], ids=str)
def test_no_way_of_playing_beats_the_devious_codemaker_in_under_the_fewest_rows(rules):
    guesses, groups = all_guesses(rules), {tuple(all_secrets(rules))}
    for _ in range(fewest_rows(rules) - 1):
        assert min(map(len, groups)) > 1
        groups = {largest_group(guess, left) for left in groups for guess in guesses}


def largest_group(guess, left):
    groups = {}
    for code in left:
        groups.setdefault(naive_score(guess, code), []).append(code)
    return tuple(max(groups.values(), key=len))


def test_the_devious_codemaker_has_a_game_on_each_level_and_is_cornered_in_five():
    device = Device()
    device.open("devious/normal")
    history = []
    while not device.view["outcome"]:
        device.check(next_guess(LEVELS["normal"], history, "knuth"))
        history = [(row["guess"], row["answer"]) for row in device.view["rows"]]
    assert (len(history), device.tile("Wins")) == (5, "1")
    assert device.stats(section="devious") == {"Won": "1", "Fewest guesses": "5"}
    assert device.open("devious/easy")["view"]["rows"] == []
