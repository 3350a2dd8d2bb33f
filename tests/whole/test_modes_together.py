import copy
import json
from random import Random

import pytest

from codebreaker import LEVELS
from codebreaker.board.short_codes import Shared, short_code
from support.device import Device
from tools import ROOT


@pytest.fixture
def device():
    device = Device()
    device.deal("3456")
    return device


def test_other_modes_leave_the_classic_stats_alone(device):
    for route in ("daily/normal", "puzzle/normal", "custom", "shared/C3RT-CGD1"):
        device.open(route)
        assert device.win()["view"]["outcome"] == "won"
    assert device.stats()["Played"] == "0"
    assert (
        device.stats(section="puzzles")["Other solves"]
        == device.stats(section="daily")["Streak"]
        == "1"
    )


FROZEN = (ROOT / "tests/frozen/backup-1.json").read_text("utf-8")


def test_a_backup_with_any_one_value_changed_imports_or_is_refused():
    random, backup, outcomes = Random(1), json.loads(FROZEN), set()
    strange = [
        None,
        True,
        -1,
        0,
        3,
        10**30,
        1.5,
        "",
        "1122",
        "<b>",
        "easy",
        "play/hard",
        [],
        [[]],
        {},
    ]
    for _ in range(500):
        changed = holder = copy.deepcopy(backup)
        key = "records"
        while holder[key] and isinstance(holder[key], dict | list) and random.random() < 0.92:
            holder = holder[key]
            key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = random.choice(strange)
        device = Device()
        refused = device.load(json.dumps(changed)).get("refused", False)
        outcomes.add(refused)
        assert not (refused and device.saved)
        device.send("stats")
        for name in list(device.saved):
            if name.startswith(("game/", "duel/")):
                device.open(name.removeprefix("game/").replace("duel", "computer"))
                assert not device.notices
    assert outcomes == {True, False}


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


def test_the_home_lists_games_in_progress():
    device = Device()
    device.open("friend/easy")
    device.press("match", names=["", ""], rounds=2)
    for route in ("shared/C3RT-CGD1", "play/hard", "daily/easy"):
        device.open(route)
        device.check("1" * device.view["size"]["pegs"])
    device.win()
    routes = [game["route"] for game in device.home()["unfinished"]]
    assert routes == ["friend/easy", "shared/C3RT-CGD1"]


def test_a_game_on_the_largest_board_is_hinted_reviewed_analysed_sent_and_backed_up():
    device, other = Device(), Device(1)
    device.open("custom")
    board = {"pegs": 7, "colours": 10, "rows": 15, "repeats": True, "devious": False}
    device.press("board", board=board)
    device.check("A9A9A91")
    device.press("cross", colour="A")
    device.hints(2)
    device.win()
    assert len(device.review()["rows"]) == 2
    other.load(device.export())
    assert other.open("custom")["view"]["outcome"] == "won"
    other.send("join", text=device.press("share")["share"]["code"])
    assert other.check(device.secret)["view"]["outcome"] == "won"
    view = device.open("analyse/7x10/holE1-a/a9a9a91-1-0")["view"]
    assert view["address"] == "analyse/7x10/hole1-A/A9A9A91-1-0"
    assert device.press("explore", first=0)["exploration"]["total"] == 7**6


@pytest.mark.parametrize(
    "route",
    [
        "shared/C3VD-MVXE",
        "daily/easy/2027-03-01",
        "custom",
        "challenge/easy",
        "analyse/easy/1122-1-0",
    ]
    + [f"{mode}/easy" for mode in ("play", "daily", "puzzle", "computer")],
)
def test_a_link_opens_however_a_message_ends_it(route):
    device = Device()
    for end in [*").,!;:>]'\"”…。*_/", ").", "?utm_source=x", "&a=b", " have fun", "\n\nSent"]:
        for kind, field, text in (
            ("open", "route", route + end),
            ("join", "text", f"Play it (https://example.test/#/{route}{end}"),
        ):
            device.open("play/hard")
            assert "message" not in device.send(kind, **{field: text}), text
            assert device.view["address"] == route, text
