"""A stateful property test: arbitrary commands, reloads and damaged records."""

import json
from datetime import date, timedelta
from random import Random

import pytest

from codebreaker import score
from codebreaker.app.features import FEATURES
from support.device import Device
from support.monkey import any_command


def test_the_list_of_features_agrees_with_the_features():
    for feature in FEATURES:
        module = feature.load()
        assert [mode.name for mode in getattr(module, "MODES", [])] == feature.modes.split()
        handled = {name.removeprefix("on_") for name in dir(module) if name.startswith("on_")}
        assert handled == set(feature.commands.split())


def classic_wins(device):
    return sum(int(device.stats(level)["Won"]) for level in ("easy", "normal", "hard"))


@pytest.mark.parametrize("seed", range(12))
def test_no_sequence_of_commands_breaks_a_promise(seed):
    random, device = Random(seed), Device(seed)
    device.open("")
    damaged, backups, wins = {}, ["{}"], 0
    for _ in range(250):
        if seed % 2 and random.random() < 0.04:
            key = random.choice(sorted(device.saved))
            text = device.saved[key]
            damaged[key] = device.saved[key] = random.choice(
                [text[: len(text) // 2], "null", '{"v":1}', '{"v":0}']
            )
            device.open(device.view["address"])
        if random.random() < 0.02:
            device.today = str(date.fromisoformat(device.today) + timedelta(days=1))
            device.open(device.view["address"])

        kind, fields = any_command(device, random, backups)
        before, was_over = dict(device.saved), device.view.get("outcome")
        offered = device.view["actions"]
        reply = device.send(kind, **fields)
        if "backup" in reply:
            backups.append(reply["backup"]["text"])

        assert device.saved.items() >= damaged.items(), "an unreadable record was overwritten"
        assert damaged or not device.notices, "the engine wrote a record that it cannot read"
        if "at" in fields and kind not in offered:
            assert reply["refused"], "a command got past the rules that hide its button"
        if reply.get("refused") and "view" not in reply:
            assert device.saved == before
        if "view" not in reply:
            device.open(device.view["route"])
            wins = classic_wins(device) if kind in ("reset", "import") else wins
            continue

        view = reply["view"]
        assert device.prepare("refresh", route=view["address"])["reply"]["view"] == view, (
            "a reload differs"
        )
        if view.get("record", "").startswith("game/") and view["record"] not in damaged:
            secret = json.loads(device.saved[view["record"]])["secret"]
            assert view["outcome"] or len(view["secret"].replace("0", "")) <= 1
            for row in view["rows"] if secret else ():
                assert tuple(row["answer"]) == score(row["guess"], secret)
        if kind == "check" and view["route"].startswith("play/") and not was_over:
            wins += view["outcome"] == "won"
    assert damaged or classic_wins(device) == wins
