"""Every sentence of an ending is checked against the game that was played."""

import re
from collections import Counter
from random import Random

import pytest

from codebreaker import LEVELS
from support.board import NAMES
from support.device import Device
from support.naive import all_guesses, naive_left, naive_score

NORMAL = LEVELS["normal"]


def win_in(device, guesses, level="normal"):
    device.deal("3456", level)
    return device.check(*[colour * 4 for colour in "12345"[: guesses - 1]], "3456")["view"][
        "ending"
    ]


def test_a_win_is_compared_with_the_players_other_wins_on_that_level():
    device = Device()
    assert [win_in(device, guesses)["lines"] for guesses in (5, 3, 3, 4, 5)] == [
        ["Your first win on Normal!"],
        ["Quicker than all your other wins on Normal!"],
        ["As quick as your best win on Normal."],
        ["Quicker than 1 of your 3 other wins on Normal."],
        ["Your best win on Normal took 3 guesses."],
    ]
    bars = device.view["ending"]["chart"]["bars"]
    assert [bar["value"] for bar in bars] == [0, 0, 2, 1, 2, 0, 0, 0, 0, 0]
    assert [bar["marked"] for bar in bars].index(True) == 4
    assert win_in(device, 6, "easy")["lines"] == ["Your first win on Easy!"]


@pytest.mark.parametrize("seed", range(12))
def test_an_ending_gives_reviews_words_and_counts_them_truly(seed):
    random, device = Random(seed), Device()
    secret, *guesses = random.sample(all_guesses(NORMAL), 3 + seed % 4)
    device.deal(secret)
    device.check(*guesses)
    assert device.press("judge")["refused"]
    _ = device.win() if seed % 2 else device.press("give_up")
    judgement, review = device.press("judge")["judgement"], device.review()
    words = [row["word"] for row in judgement["rows"]]
    assert words == [row["verdict"] for row in review["rows"]]
    assert (judgement["play"], judgement["luck"]) == (review["summary"], review["luck"])
    counted = Counter(word.lower().replace("best", "good") for word in words)
    said = {
        kind: int(n)
        for n, kind in re.findall(r"(\d+) (good|slip|mistake|wasted)", judgement["play"])
    }
    assert said == counted or (judgement["play"], [*counted]) == ("Every guess was good.", ["good"])
    text = device.press("share")["share"]["text"].splitlines()
    assert text[2] == f"Good guesses: {counted['good']} of {len(words)}"
    assert [(row.count("⚫"), row.count("⚪"), len(row)) for row in text[3 : 3 + len(words)]] == [
        (*row["answer"], 4) for row in device.view["rows"]
    ]


def test_an_ending_says_whether_help_was_used():
    device = Device()
    assert win_in(device, 2)["help"] == "No help"
    device.deal("3456")
    device.press("reveal")
    assert device.win()["view"]["ending"]["help"] == "Help: a revealed peg"


def test_a_loss_shows_the_secret_and_when_it_could_have_been_known():
    device = Device()
    device.deal("1111")
    device.check("2345", "6666", "2222")
    assert device.press("give_up")["view"]["ending"]["lines"] == [
        "The secret was Red, Red, Red, Red.",
        "After row 2, only one code was left.",
    ]
    assert device.press("deductions")["walk"][-1]["notes"]["code"] == "1111"


@pytest.mark.parametrize("seed", range(40))
def test_what_a_loss_says_could_have_been_known_could_have_been(seed):
    random, device = Random(seed), Device()
    secret, *guesses = random.sample(all_guesses(NORMAL), 2 + seed % 5)
    device.deal(secret)
    device.check(*guesses)
    said = device.press("give_up")["view"]["ending"]["lines"][1]
    history = [(guess, naive_score(guess, secret)) for guess in guesses]
    if said.startswith("You had narrowed"):
        assert f" {len(naive_left(NORMAL, history))} codes" in said
        return
    row, *holes = map(int, re.findall(r"\d+", said))
    named = re.search("|".join(NAMES[1:]), said)

    def holds(code):
        if not named:
            return code == secret
        pegs = code[holes[0] - 1] if holes else code
        return (str(NAMES.index(named[0])) in pegs) != (" no " in said)

    assert all(map(holds, naive_left(NORMAL, history[:row]))), said
    assert not all(map(holds, naive_left(NORMAL, history[: row - 1]))), "it was known sooner"
    assert not holds(guesses[-1]), "the player did know it"


def test_a_win_that_is_in_no_total_is_put_in_no_chart():
    device = Device()
    win_in(device, 3)
    device.open("shared/C3RT-CGD1")
    ending = device.win()["view"]["ending"]
    assert (ending["chart"], ending["lines"]) == (None, [])
