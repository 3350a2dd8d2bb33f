"""Hint is never silent, says only what is true, and its advice is good to follow."""

from random import Random

import pytest

from codebreaker import LEVELS
from codebreaker.coach.review import appraise
from codebreaker.core.work import finish
from support.advice_reader import Advice
from support.device import Device
from support.naive import all_guesses
from support.puzzles import game_of


def advised(device):
    """Take every step, until there is advice. None if the steps reach the secret."""
    while not device.view["suggestion"]:
        said = device.press("hint")["aloud"].removeprefix("Noted. ")
        if said.startswith("Time to guess."):
            return said
    return None


def positions(level, games, is_strict=False):
    """Of a player who sometimes guesses a code that fits, and sometimes anything."""
    rules, random = LEVELS[level], Random(level)
    for seed in range(games):
        device = Device(seed)
        device.send("setting", name="strict", value=is_strict)
        device.open(f"play/{level}")
        while not device.view["outcome"] and (position := game_of(device).position).count > 1:
            if (position.rows or not seed) and (said := advised(device)):
                yield device, position, said
            is_careful = is_strict or random.random() < 0.6
            device.check(
                random.choice(list(position.codes()) if is_careful else all_guesses(rules))
            )


def test_the_first_hint_of_a_game_and_one_after_a_row_that_proves_nothing():
    device = Device()
    device.deal("1345")
    assert device.hints(1) == [
        "Time to guess. First find out which colours are in the secret. "
        "Use three different colours."
    ]
    device.check("1112")
    assert device.hints(1)[0].startswith(
        "Time to guess. One peg of row 1 is exact, so the secret has Red or Blue. "
        "Find out about colours that you have not tried. Use "
    )
    assert device.win()["view"]["ending"]["help"] == "Help: 2 hints"


@pytest.mark.long
@pytest.mark.parametrize(
    ("level", "games", "is_strict"),
    [("easy", 15, False), ("normal", 15, False), ("normal", 6, True), ("hard", 4, False)],
)
def test_advice_is_true_and_following_it_is_good_nine_times_in_ten(level, games, is_strict):
    random, good = Random(1), []
    for device, position, said in positions(level, games, is_strict):
        advice = Advice(position.rules, position.rows, said)
        followers = advice.followers()
        assert (advice.told, len(advice.aims)) == (bool(position.rows), 1), said
        assert not is_strict or all(map(position.allows, followers))
        tried = random.choices(followers, k=3)
        good += [finish(appraise(position, guess)).is_sound for guess in tried]

        suggested = device.press("suggest")["aloud"]
        assert device.view["suggestion"] in followers
        if position.rows_left > 1:
            reason = Advice(position.rules, position.rows, suggested)
            assert (reason.followers(), len(reason.aims)) == ([device.view["suggestion"]], 1)
            assert suggested.endswith(" codes.")
            assert reason.fillers == set(device.view["suggestion"]) - set("".join(reason.left))
    assert len(good) > 30
    assert sum(good) >= 0.9 * len(good)


@pytest.mark.parametrize(
    "lie",
    [
        "One peg of row 1 is exact, so the secret has Red.",
        "Hole 1 can only be Red or Blue.",
        "Find out where Red goes.",
        "Find out about colours that you have not tried. Use two Reds.",
    ],
)
def test_the_reader_refuses_what_is_false(lie):
    with pytest.raises(AssertionError):
        Advice(LEVELS["normal"], [("1112", (1, 0))], f"Time to guess. {lie}").followers()
