import re
from random import Random

import pytest

from codebreaker import LEVELS
from support.board import NAMES
from support.device import Device
from support.naive import all_guesses, naive_groups, naive_left, naive_score


@pytest.fixture
def device():
    device = Device()
    device.deal("3456")
    return device


def test_a_practice_is_kept_and_asked_about_only_once_it_is_played(device):
    device.check("1111", "2222", "3456")
    record = device.view["record"]
    for _ in range(3):
        assert device.send("retry", record=record, row=2) == {"go": "practice"}
    device.press("give_up")
    assert len(device.send("stats")["stats"]["recent"]) == 1
    device.send("retry", record=record, row=2)
    device.check("3333")
    assert "confirm" in device.send("retry", record=record, row=0)
    assert len(device.open("practice")["view"]["rows"]) == 3
    device.send("retry", record=record, row=0, confirmed=True)
    assert device.view["rows"] == []


def test_a_review_names_the_moment_that_mattered_and_can_be_replayed_uncounted():
    device = Device()
    device.deal("3456")
    device.check("1122", "2211", "3345", "3456")
    review = device.review()
    assert review["rows"][0]["tiles"][0]["value"] == "1,296 → 256"
    assert [row["verdict"] for row in review["rows"][:2]] == ["Good", "Wasted"]
    assert (review["moment_row"], review["rows"][1]["title"]) == (1, "Row 2 mattered most")
    assert review["summary"] == "3 good guesses and 1 wasted guess."
    for row in review["rows"]:
        assert len({tuple(split["sizes"]) for split in row["splits"]}) == len(row["splits"])

    before = device.stats()
    device.send("retry", record=device.view["record"], row=1)
    assert [row["guess"] for row in device.view["rows"]] == ["1122"]
    assert device.check("3456")["view"]["outcome"] == "won"
    assert device.stats() == before


def code_in(sentence):
    return "".join(str(NAMES.index(name)) for name in re.findall("|".join(NAMES[1:]), sentence))


def is_true(sentence, history, guess, better, secret):
    """Each of a row's reasons, checked by brute force. One that is not known here is false."""
    rules = LEVELS["normal"]
    left, figures = naive_left(rules, history), [int(n) for n in re.findall(r"\d+", sentence)]
    ours, theirs = naive_groups(guess, left), naive_groups(better or guess, left)
    if sentence.startswith("This could not win"):
        by_that_row, peg = naive_left(rules, [history[figures[0] - 1]]), code_in(sentence)
        holes = [figures[1] - 1] if "hole" in sentence else range(rules.pegs)
        is_ruled_out = not any(code[hole] == peg for code in by_that_row for hole in holes)
        is_used = not peg or any(guess[hole] == peg for hole in holes)
        return guess not in by_that_row and is_ruled_out and is_used
    claims = {
        "A good first guess": not history,
        "Only one code was left, and": left == [guess],
        "Only one code was left:": left == [better],
        "Two codes were left": len(left) == 2 and guess in left,
        "It fitted every row, and it won": guess == secret,
        "It won, but": guess == secret and len(left) > 1,
        "Well chosen: it could be": guess in left,
        "It could not be the secret": guess not in left,
        "tells you nothing": len(ours) == 1,
        "leaves too many codes": max(ours.values()) > max(theirs.values()),
        "too few possible answers": len(ours) < len(theirs),
        "hard to tell apart": len(left) > 2,
        "too risky": len(history) >= rules.rows // 2,
        "fits every earlier row, so": better in left,
        "a sure win in two": [len(left)] == figures and len(ours) < len(left) == len(theirs),
        "would have been better": better != guess,
        "It cut the codes left": sentence.endswith(
            f"from {len(left):,} to {ours[naive_score(guess, secret)]}."
        ),
    }
    return any(holds for words, holds in claims.items() if words in sentence)


@pytest.mark.parametrize("seed", range(25))
def test_every_reason_in_a_review_is_true(seed):
    random, rules, device, history = Random(seed), LEVELS["normal"], Device(), []
    secret = random.choice(all_guesses(rules))
    device.deal(secret)
    while not device.view["outcome"]:
        is_careless = random.random() < seed % 5 / 5
        guess = random.choice(all_guesses(rules) if is_careless else naive_left(rules, history))
        device.check(guess)
        history.append((guess, naive_score(guess, secret)))
    for index, row in enumerate(device.review()["rows"]):
        left, guess = naive_left(rules, history[:index]), history[index][0]
        is_missed = (
            guess != secret
            and len(naive_groups(guess, left)) < len(left) <= 14
            and index < rules.rows - 1
            and any(len(naive_groups(each, left)) == len(left) for each in all_guesses(rules))
        )
        assert ("a sure win in two" in row["better"]) == is_missed
        assert bool(row["better"]) == (is_missed or row["mark"] not in ("best", "good"))
        for sentence in filter(None, (row["why"], row["better"])):
            better = code_in(row["better"])
            assert is_true(sentence, history[:index], guess, better, secret), (sentence, history)
            assert not re.search(r"\d\.\d", sentence), "decimals wait behind The numbers"


@pytest.mark.parametrize(
    ("guesses", "sentence"),
    [
        (3, "Quicker than the computer’s 4!"),
        (4, "As quick as the computer."),
        (5, "The computer needs 4 guesses."),
    ],
)
def test_the_computer_is_measured_against_the_same_secret(guesses, sentence):
    device = Device()
    device.deal("3456")
    assert device.send("par", record="game/play/normal")["refused"]
    device.check(*[colour * 4 for colour in "12345"[: guesses - 1]], "3456")
    par = device.send("par", record="game/play/normal")["par"]
    assert [par["rows"][i]["guess"] for i in (0, 3)] == ["1123", "3456"]
    assert par["sentence"] == sentence
