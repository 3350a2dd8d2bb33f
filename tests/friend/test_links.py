import json
from random import Random

import pytest

from codebreaker import LEVELS, Rules
from codebreaker.board.short_codes import Shared, read_short_code, short_code
from codebreaker.core.rules import LIMITS, Answer, Refusal, Row
from support.device import Device

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def any_challenge(random):
    pegs, colours = random.randint(2, 6), random.randint(2, 8)
    rules = Rules(pegs, colours, colours < pegs or random.random() < 0.5, random.randint(4, 15))
    draw = random.choices if rules.repeats else random.sample
    return Shared(rules, "".join(draw("12345678"[:colours], k=pegs)))


def test_any_board_fits_in_nine_characters_however_it_is_typed():
    random = Random(1)
    for shared in [
        Shared(Rules(6, 8, True, 15), "888888"),
        *(any_challenge(random) for _ in range(300)),
    ]:
        code = short_code(shared)
        assert len(code) == 9
        for typed in (
            code,
            f"  {code.lower().replace('-', ' ')}\n",
            "-".join(code.replace("-", "")),
            code.replace("-", "\N{EN DASH}") + "\N{ZERO WIDTH SPACE}",
            code.replace("0", "o").replace("1", "l").replace("V", "u"),
            code.replace("1", "I").replace("C", "Ｃ"),
            f"https://example.test/game/#/shared/{code}",
        ):
            assert read_short_code(typed) == shared


def test_every_wrong_character_and_swap_is_caught():
    random = Random(2)
    for _ in range(20):
        code = short_code(any_challenge(random)).replace("-", "")
        slips = {code[:i] + c + code[i + 1 :] for i in range(8) for c in ["", *ALPHABET]}
        slips |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(7)}
        for slip in slips - {code}:
            with pytest.raises(Refusal):
                read_short_code(slip)


def test_any_text_gives_a_game_or_a_clear_refusal():
    random, device, accepted = Random(3), Device(), 0
    for _ in range(4000):
        letters = random.choice([ALPHABET, ALPHABET, ALPHABET + "-/ <>%ßİ\0\ud800é٣"])
        text = random.choice("CCPX") + "".join(
            random.choices(letters, k=random.choice([0, 7, 7, 7, 15, 500]))
        )
        if random.random() < 0.3:
            code, cut = short_code(any_challenge(random)), random.randrange(9)
            text = code[:cut] + random.choice(letters) + code[cut + random.randrange(2) :]
        try:
            accepted += short_code(read_short_code(text)) != ""
        except Refusal as refusal:
            assert str(refusal).startswith("That ")
    assert accepted
    for _ in range(300):
        parts = random.choices(
            ["shared", "daily", "play", "easy", "2027-03-15", "%", "", "C3RT", "0001-01-01"], k=3
        )
        assert "view" in device.open("/".join(parts))


def test_a_link_hides_its_secret_and_never_overwrites_a_game():
    device = Device()
    device.deal("3456")
    device.check("1122")
    routes = [f"shared/{short_code(Shared(LEVELS['normal'], s))}" for s in ("1234", "1235")]
    for route in routes:
        assert "123" not in route
        device.open(route)
        device.check("6666")
    for route in (*routes, routes[0].lower(), "play/normal"):
        assert len(device.open(route)["view"]["rows"]) == 1


@pytest.mark.parametrize(
    "typed",
    ['"C3VD-MVXE"', "“c3vd-mvxe”", "(C3VD MVXE)", "[C3VD.MVXE]", "Code: C3VD_MVXE, please crack",
     "https://mail.test/?to=https%3A%2F%2Fexample.test%2F%23%2Fshared%2FC3VD-MVXE&from=me"],
)  # fmt: skip
def test_a_code_is_found_among_punctuation_and_words(typed):
    assert short_code(read_short_code(typed)) == "C3VD-MVXE"


def test_codes_keep_their_meaning_when_the_limits_grow(monkeypatch):
    monkeypatch.setitem(LIMITS, "pegs", range(2, 9))
    assert read_short_code("CXJ5-JSH5") == Shared(LEVELS["easy"], "6543")
    assert short_code(Shared(LEVELS["easy"], "6543")) == "CXJ5-JSH5"


def test_the_next_player_of_a_challenge_sees_no_secret_and_can_play_it():
    device = Device()
    device.open("shared/C3RT-CGD1")
    ending = device.check("1111", "1234")["view"]
    assert device.open(ending["address"])["view"] == ending
    view = device.open("shared/C3RT-CGD1")["view"]
    assert "1234" not in json.dumps(view)
    assert view["actions"] == ["replay"]
    assert device.press("replay")["view"]["rows"] == []
    device.check("2222")
    assert "restart" in device.open("shared/C3RT-CGD1")["view"]["questions"]
    assert device.press("restart")["view"]["rows"] == []
    assert device.check("1234")["view"]["outcome"] == "won"


def test_a_puzzle_that_more_than_one_code_fits_is_refused():
    loose = Shared(LEVELS["normal"], "3456", (Row("1122", Answer(0, 0)),))
    with pytest.raises(Refusal, match="wrong or missing"):
        read_short_code(short_code(loose))


@pytest.mark.parametrize("route", ["puzzle/normal", "shared/PHAN-9KD8-EXF3-KY24-FWN3"])
def test_a_puzzle_gives_nothing_away_and_is_still_a_puzzle_when_tried_again(route):
    device = Device()
    device.send("setting", name="warn", value=True)
    rows = device.open(route)["view"]["rows"]
    for _ in range(2):
        device.press("hint")
        for kind in ("reveal", "suggest", "inspect"):
            assert device.press(kind, code="1111")["refused"]
        assert device.check("1111")["refused"]
        assert device.view["rows"] == rows
        device.win()
        assert device.press("hint")["refused"]
        device.send("retry", record=device.view["record"], row=len(rows))


def test_a_puzzle_can_be_sent_before_it_is_solved():
    ours, theirs = Device(1), Device(2)
    rows = ours.open("puzzle/hard")["view"]["rows"]
    assert theirs.open(ours.press("share")["share"]["route"])["view"]["rows"] == rows


def test_a_puzzle_can_be_sent():
    ours, theirs = Device(1), Device(2)
    rows = ours.open("puzzle/hard")["view"]["rows"]
    ours.win()
    route = ours.press("share")["share"]["route"]
    assert theirs.open(route)["view"]["rows"] == rows
    assert theirs.check(ours.secret)["view"]["outcome"] == "won"
