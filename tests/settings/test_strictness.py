import json

import pytest

from support.device import Device


@pytest.mark.parametrize(
    ("choice", "warn", "strict"),
    [("", False, False), ("warn", True, False), ("strict", False, True)],
)
def test_three_choices_are_kept_in_the_two_stored_switches(choice, warn, strict):
    device = Device()
    for name in ("warn", "strict"):
        device.send("setting", name=name, value=True)
    device.send("setting", name="strictness", value=choice)
    stored = json.loads(device.saved["settings"])
    assert (stored["warn"], stored.get("strict", False)) == (warn, strict)


def test_with_both_stored_nothing_says_that_a_refused_guess_can_still_be_played():
    device = Device()
    for name in ("warn", "strict"):
        device.send("setting", name=name, value=True)
    device.deal("3456")
    device.check("1122")
    assert "inspect" not in device.view["actions"]
    assert "Strict is on" in device.check("1123")["message"]
