"""The file that a pupil hands in."""

import json

from support.device import Device
from support.programs import solution


def working(device):
    return device.press("lab")["lab"]["exercise"]["working"]


def write(device, exercise, text, steps=0):
    device.open(f"lab/{exercise}")
    device.press("save_program", text=text)
    device.press("record_run", steps_done=steps, lengths=[], text=text)


def shown(device, exercise):
    device.open(f"lab/{exercise}")
    page = device.press("lab")["lab"]["exercise"]
    return page["program"], page["steps_done"], [each["text"] for each in page["earlier"]]


def test_someone_else_takes_what_was_written_since_and_the_first_pupil_keeps_the_rest():
    first = Device()
    write(first, "score", "a", 2)
    write(first, "game", "mine", 3)
    first.press("hand_in", name="North")
    first.press("handed_in")
    write(first, "score", "b", 1)
    write(first, "keep", "b too", 2)
    assert "is here already" in first.press("someone_else", name=" north")["message"]

    newcomer = first.press("someone_else", name="South")["newcomer"]
    second = first.on_shelf(newcomer["shelf"])
    second.send("name_player", name="South")
    second.send("import", text=newcomer["work"], whose="these records")
    first.press("give_back")
    assert (shown(first, "score"), shown(first, "keep")[1:]) == (("a", 2, ["a"]), (0, []))
    assert (shown(second, "score"), shown(second, "keep")) == (
        ("b", 1, ["b"]),
        ("b too", 2, ["b too"]),
    )
    assert (shown(first, "game")[1], shown(second, "game")[1]) == (3, 0)
    assert (working(first)["not_handed_in"], working(second)["name"]) == ("", "South")
    assert second.press("someone_else", name="NORTH")["newcomer"]["shelf"] == ""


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
    assert pupil.press("hand_in")["message"] == "Type a name first."
    assert pupil.press("hand_in", name=" ")["message"] == "Type a name first."
    pupil.press("hand_in", name=" North/West ")
    file = pupil.press("hand_in")["hand_in"]
    assert file["name"] == "code-breaker-North-West-hand-in.json"
    kinds = {name.partition("/")[0] for name in json.loads(file["text"])["records"]}
    assert kinds == {"program", "steps", "handed_in", "pack", "lessons", "milestones"}
    assert len(file["text"]) < 3000

    assert working(pupil)["not_handed_in"] == "1. Score a guess", "until the file has left"
    pupil.press("handed_in")
    assert working(pupil) == {"name": "North/West", "not_handed_in": "", "is_empty": False}

    elsewhere = Device(1)
    assert elsewhere.load(file["text"])["message"].startswith("Now playing: North/West.")
    assert elsewhere.stops() == pupil.stops()
    elsewhere.open("lab/score")
    assert elsewhere.press("lab")["lab"] == pupil.press("lab")["lab"]
    again = json.loads(elsewhere.press("hand_in")["hand_in"]["text"])
    assert again["player"] == json.loads(file["text"])["player"]
