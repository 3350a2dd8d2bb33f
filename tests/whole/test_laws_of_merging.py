"""The laws that every merge rule obeys, on backups from seeded play in every mode.

That nothing is lost unreported is checked after each import in test_where_features_meet.py.
"""

import json
from itertools import permutations

import pytest

from codebreaker.app.features import FEATURE_OF_MODE
from support.device import Device
from support.household import Household, copy_of
from support.ledger import parsed, results_in

STEPS, EVERY = 120, 30


@pytest.fixture(scope="module", params=FEATURE_OF_MODE)
def devices(request):
    """Two devices as they were at several times: their games are copies that have parted."""
    household, copies = Household(request.param, seed=1), []
    for step in range(1, STEPS + 1):
        kind, fields = household.next_command()
        household.tab.send(kind, **fields)
        if step % EVERY == 0:
            copies += map(copy_of, household.tabs[::2])
    return copies


def load(device, other, choice="both"):
    backup = copy_of(other).export()
    names = json.loads(backup)["records"]
    choices = dict.fromkeys(names, choice)
    return device.send("import", text=backup, choices=choices, whose="these records")["message"]


def finished_results(device):
    return {game: got for game, got in results_in(parsed(device.saved)).items() if got[0]}


def test_importing_twice_changes_nothing(devices):
    for ours, theirs in permutations(devices[3:], 2):
        load(device := copy_of(ours), theirs)
        once = dict(device.saved)
        assert load(device, theirs).startswith("Nothing was added")
        assert device.saved == once


def test_a_devices_own_backup_adds_nothing_to_it_and_all_of_it_to_a_new_device(devices):
    for device in devices:
        assert load(copy_of(device), device) == "Nothing was added: you have it all already."
        load(new := Device(today=device.today), device)
        assert new.send("stats") == copy_of(device).send("stats")
        assert new.home() == copy_of(device).home()


def test_the_order_of_two_imports_does_not_change_the_finished_games_in_the_stats(devices):
    for ours, one, other in zip(devices, devices[1:], devices[3:], strict=False):
        first, second = copy_of(ours), copy_of(ours)
        for device, backups in ((first, (one, other)), (second, (other, one))):
            for backup in backups:
                load(device, backup)
        assert finished_results(first) == finished_results(second)
        assert finished_results(first).keys() >= {*finished_results(one), *finished_results(other)}
        recent = (device.send("stats")["stats"]["recent"] for device in (first, second))
        assert len(set(map(len, recent))) == 1
