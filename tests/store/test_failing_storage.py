"""A property test of the engine and the page's own store together, while writes fail at random."""

import json
import subprocess
from pathlib import Path
from random import Random

import pytest

from codebreaker.progress.results import Results, furthest
from codebreaker.store.records import Records
from support.device import Device, loose_results


class FailingDevice(Device):
    def __init__(self, seed, node):
        super().__init__(seed)
        self.node, self.risk, self.disk = node, 0, {}
        self.store("reload")

    def store(self, method, changes=None):
        fail = [self.random.random() < self.risk for _ in changes or ()]
        print(
            json.dumps({"method": method, "changes": changes, "fail": fail}), file=self.node.stdin
        )
        self.node.stdin.flush()
        state = json.loads(self.node.stdout.readline())
        now = Results(Records(state["disk"])).by_id()
        for game, outcome in Results(Records(self.disk)).by_id().items():
            assert furthest(outcome, now[game]) == now[game]
        assert not state["isSaved"] or state["disk"] == state["records"]
        self.saved, self.disk = state["records"], state["disk"]
        return state["result"]

    def commit(self, response):
        reply, before = response["reply"], (self.saved, self.disk)
        if "if_unsaved" not in reply:
            self.store("write", response["writes"])
        elif self.store("writeWhole", response["writes"]):
            assert Results(Records(self.disk)).by_id().keys() >= self.importing
        else:
            assert (self.saved, self.disk) == before
        self.view = reply.get("view", self.view)
        return reply


@pytest.mark.long
@pytest.mark.parametrize("seed", range(6))
def test_no_saved_result_is_ever_lost(seed):
    command = ["node", Path(__file__).with_name("failing_storage.mjs")]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as node:
        random, device = Random(seed), FailingDevice(seed, node)
        for step in range(120):
            device.risk = random.choice([0, 0.3, 0.7, 1])
            roll = random.random()
            if roll < 0.1:
                device.store("reload")
            elif roll < 0.25:
                results = loose_results(30, random.random())
                device.importing = {name.partition("/")[2] for name in results}
                device.load(Device(saved=results).export())
            elif roll < 0.6:
                # As another tab would add them, so that packing comes round quickly.
                device.store("write", loose_results(25, random.random()))
            if device.open("play/easy")["view"]["outcome"] or step % 2:
                device.press("new")
            else:
                device.win()
        assert len(Results(Records(device.disk)).by_id()) > 500
