"""The engine as it ships: as bytecode, on the trimmed standard library, in real Pyodide."""

import json
import subprocess
from pathlib import Path
from random import Random

from codebreaker.school.modules import ENCODINGS
from support.classroom import Teacher, use_every_command
from support.device import Device
from support.monkey import any_command
from support.programs import solution
from tools.message_types import commands


def test_every_command_answers_exactly_as_it_does_on_cpython(site, tmp_path):
    random, device, backups = Random(1), Device(), ["{}", "["]
    device.open("")
    kinds = {kind for kind, _shape in commands()}
    for route in ("daily/hard", "puzzle/easy", "play/hard"):
        device.open(route)
        device.press("hint")
        device.win()
        device.review()
        device.press("share")
    device.open("lab/own")
    device.press("hand_in", name="Ж")
    for exercise in ("score", "keep", "whole"):
        device.open(f"lab/{exercise}")
        device.press("lab")
        device.press("record_run", steps_done=4, lengths=[], text=solution(exercise))
        device.press("download_program", text=solution(exercise))
    device.press("open_help", step=0, piece=0)
    device.press("someone_else", name="Ю")
    for kind in ("give_back", "handed_in"):
        device.press(kind)
    for kind in ("players", "back_up_player", "name_player"):
        device.send(kind, name="Ж")
    for encoding in ENCODINGS:
        assert device.press("open_program", content=list(f"# coding: {encoding}".encode()))[
            "program"
        ]
    use_every_command(teacher := Teacher())
    device.log += teacher.log
    while (unsent := kinds - {r["command"]["kind"] for _, r, _ in device.log}) or len(
        device.log
    ) < 300:
        assert len(device.log) < 5000, f"nothing sends {unsent}"
        kind, fields = any_command(device, random, backups)
        if backup := device.send(kind, **fields).get("backup"):
            backups.append(backup["text"])

    requests, held = [], {}
    for saved, request, _ in device.log:
        requests.append({**request, "changes": dict.fromkeys(held) | saved})
        held = saved
    (tmp_path / "requests.json").write_text(json.dumps(requests))
    script = Path(__file__).with_name("replay_in_pyodide.mjs")
    subprocess.run(["node", script, site / "python", tmp_path], check=True)
    replayed = json.loads((tmp_path / "replayed.json").read_bytes())

    assert replayed["responses"] == [response for _, _, response in device.log]
    assert "KeyError: 'changes'" in replayed["error"], "a bug must still give a readable traceback"
    assert "ImportError" in replayed["lacking"], "a stand-in must refuse what it does not have"
    slow_to_import = {"pathlib", "asyncio.events"}
    assert not [name for name in replayed["atStart"] if name.startswith("codebreaker.features.")]
    assert not slow_to_import & set(replayed["atStart"]), "the stand-ins are there to avoid these"
