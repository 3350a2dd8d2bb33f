"""The file that a pupil hands in."""

import json

from support.device import Device
from support.programs import solution


def test_it_asks_for_the_name_once_and_has_only_programs_and_the_path():
    pupil = Device()
    pupil.deal("3456")
    pupil.win()
    for route in ("starter/first", "puzzle/easy/gentle"):
        pupil.open(route)
        pupil.win()
    pupil.open("lab/score")
    pupil.press("save_program", text=solution("score", step=2))
    pupil.press("record_run", steps_done=2, lengths=[])
    assert pupil.press("hand_in") == {"needs_a_name": True}
    assert pupil.press("hand_in", name=" ")["message"] == "Type a name first."
    pupil.press("hand_in", name=" North/West ")
    file = pupil.press("hand_in")["hand_in"]
    assert file["name"] == "code-breaker-North-West-hand-in.json"
    kinds = {name.partition("/")[0] for name in json.loads(file["text"])["records"]}
    assert (kinds, len(file["text"]) < 2000) == ({"program", "steps", "pack"}, True)

    elsewhere = Device(1)
    assert elsewhere.load(file["text"])["message"].startswith("Now playing: North/West.")
    assert elsewhere.stops() == pupil.stops()
    elsewhere.open("lab/score")
    assert elsewhere.press("lab")["lab"] == pupil.press("lab")["lab"]
    again = json.loads(elsewhere.press("hand_in")["hand_in"]["text"])
    assert again["player"] == json.loads(file["text"])["player"]
