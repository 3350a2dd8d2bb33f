from itertools import combinations
from random import Random

import pytest

from codebreaker import LEVELS, guesses_lost
from support.device import Device
from support.naive import all_guesses, naive_left

NORMAL = LEVELS["normal"]


@pytest.fixture
def device():
    device = Device()
    device.open("analyse/normal/1122-1-0/1344-0-1")
    return device


def test_rows_are_added_changed_and_removed_and_the_link_follows(device):
    assert device.check("3526")["message"] == "What answer did row 3 get?"
    assert "cannot happen" in device.press("answer", row=2, answer=[3, 1])["message"]
    device.press("answer", row=2, answer=[1, 2])
    assert device.view["address"] == "analyse/normal/1122-1-0/1344-0-1/3526-1-2"
    assert device.tile("Codes left") == "7"
    device.press("remove_row", row=1)
    device.press("check", code="1123", row=0)
    device.press("answer", row=0, answer=[None, 1])
    assert device.open("")["view"]["address"] == "analyse/normal/1123-1-1/3526-1-2"
    assert sorted(device.saved) == ["place", "place/analyse"]
    device.open("play")
    assert device.open("analyse")["view"]["address"] == "analyse/normal/1123-1-1/3526-1-2"
    assert device.press("restart")["view"]["address"] == "analyse/normal"


@pytest.mark.parametrize("seed", range(8))
def test_a_contradiction_names_the_smallest_set_of_rows(seed):
    random, device = Random(seed), Device()
    rows = [
        (g, (random.randint(0, 1), random.randint(0, 2)))
        for g in random.sample(all_guesses(NORMAL), 8)
    ]
    view = device.open("analyse/normal/" + "/".join(f"{g}-{e}-{p}" for g, (e, p) in rows))["view"]
    at_fault = [rows[index] for index in view["highlight"]]
    assert view["note"].startswith("No code fits rows")
    assert not naive_left(NORMAL, at_fault)
    assert all(naive_left(NORMAL, fewer) for fewer in combinations(rows, len(at_fault) - 1))
    assert device.press("explore", first=0)["refused"]


def test_explore_ranks_guesses_and_lists_and_counts_every_code_left(device):
    history = [("1122", (1, 0)), ("1344", (0, 1))]
    left, listed, first = naive_left(NORMAL, history), [], 0
    while first is not None:
        found = device.press("explore", first=first)["exploration"]
        listed, first = listed + [code["guess"] for code in found["codes"]], found["later"]
    assert listed == left
    for colour, holes in found["counts"].items():
        assert [h["value"] for h in holes] == [sum(c[i] == colour for c in left) for i in range(4)]
    losses = [guesses_lost(NORMAL, history, each["code"]["guess"]) for each in found["best"]]
    assert (len(losses), losses[0], losses) == (5, 0, sorted(losses))
    assert device.press("inspect", code="1122")["message"].startswith("Wasted. Guesses lost: 1.00.")


def test_any_board_can_be_analysed(device):
    board = {"pegs": 6, "colours": 8, "repeats": False, "rows": 4, "devious": False}
    assert device.press("board", board=board) == {"go": "analyse/6x8-no-repeats"}
    assert device.tile("Codes left") == "20,160"
    assert device.press("explore", first=0)["exploration"]["best"]


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ("normal/112-1-0", "4 pegs, not 3"),
        ("normal/1129-1-0", "digits from 1 to 6"),
        ("normal/1122-3-1", "cannot happen"),
        ("normal/1122-1", "written like"),
        ("normal/hole5-1", "written like"),
        ("9x9", "2 to 7 pegs"),
        ("tricky", "names no board"),
        ("normal" + "/1122-1-0" * 16, "no room"),
    ],
)
def test_a_bad_link_names_its_cause(device, route, cause):
    assert cause in device.open(f"analyse/{route}")["message"]


def test_each_row_of_a_review_opens_here_with_the_revealed_peg():
    device = Device()
    device.deal("3456")
    device.check("1122")
    device.press("reveal")
    device.check("3344", "3456")
    for row in device.review()["rows"]:
        device.open(row["analysis"])
        assert row["tiles"][0]["value"].startswith(device.tile("Codes left") + " →")


def test_the_longest_link_can_be_saved_and_read_again():
    device, route = Device(), "analyse/7x10-no-repeats/hole1-1" + "/1234567-0-4" * 15
    device.open(route)
    device.press("answer", row=0, answer=[None, 3])
    assert device.open("")["view"]["address"] == route.replace("-0-4", "-0-3", 1)
    assert device.open("analyse")["view"]["rows"][0]["answer"] == [0, 3]
    assert device.notices == []
