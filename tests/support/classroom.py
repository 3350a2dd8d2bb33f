"""A teacher's class without the browser, and programs marked as the two sandboxes mark them."""

import json
from base64 import b64encode

from codebreaker.features.classroom.arrivals import LARGEST_PROGRAM_FILE
from codebreaker.school.marking import judge, witness
from codebreaker.school.marks import mark_after, plain_mark
from codebreaker.store.player import Player
from support.device import Device
from tools.made_up_class import NOW, handed_in


def marked(exercise, program, forge=None, stop_after=None):
    """`forge` edits the evidence, as a tampering program could. Time is up `stop_after` steps."""
    heard = []
    job = json.dumps({"exercise": "", "board": "normal", "program": "", "seed": 0})
    pupils, judges = (
        role.Run(job, lambda report: heard.append(json.loads(report))) for role in (witness, judge)
    )
    pupils.answer(json.dumps({"exercise": exercise, "program": program}))
    told = [json.loads(each["evidence"]) for each in heard if "evidence" in each]
    evidence = told[stop_after - 1 if stop_after else -1]
    evidence = (forge and forge(evidence)) or evidence
    message = {"exercise": exercise, "evidence": json.dumps(evidence)}
    judges.answer(json.dumps(message | ({"breakdown": "too_slow"} if stop_after else {})))
    return heard[-1]["mark"]


def hand_in_of(name, player_id="", lessons=0, later=0, **programs):
    return handed_in(
        Player(player_id or name.encode().hex()[:40], name), programs, lessons, NOW + later
    )


def incoming(file):
    """As the page sends it. `text` may be bytes."""
    content = file["text"] if isinstance(file["text"], bytes) else file["text"].encode()
    fields = {"path": file["name"], "size": len(content)}
    if content.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"{"):
        fields["text"] = content.decode("utf-8-sig", "replace")
    elif len(content) <= LARGEST_PROGRAM_FILE:
        fields["content"] = b64encode(content).decode()
    return fields


class Teacher(Device):
    def take(self, *files):
        """Returns what became of the last."""
        return self.send("take_files", files=list(map(incoming, files)))["arrivals"][-1]

    def flatten(self, reply):
        return reply

    @property
    def page(self):
        return self.send("class", hides_names=False)["classroom"]

    @property
    def names(self):
        return sorted(row["name"] for row in self.page["rows"])

    def row(self, name):
        (row,) = (row for row in self.page["rows"] if row["name"] == name)
        return row

    def cells(self, name):
        return {c["exercise"]: c for c in self.row(name)["cells"] if c["state"] != "none"}

    def about(self, name, kind, **fields):
        reply = self.send(kind, pupil=self.row(name)["pupil"], **fields)
        assert not reply.get("refused"), reply
        return reply

    def work(self, name, exercise):
        return self.about(name, "pupil", exercise=exercise, hides_names=False)["work"]

    def check_all(self, mark=marked):
        """Returns how many programs were run."""
        programs = [each for batch in self.send("programs_to_check")["to_check"] for each in batch]
        marks = [each | {"mark": mark(each["exercise"], each["program"])} for each in programs]
        assert not self.send("marks", marks=marks).get("refused")
        return len(programs)

    def returned(self):
        return {f["name"]: f["text"] for f in self.send("return_work")["returned"]["files"]}


def use_every_command(teacher):
    """Returns the replies. Any name or program in them is in Cyrillic, and not the engine's."""
    first = len(teacher.log)
    files = [
        hand_in_of("Ж", lessons=2, score="ж", any="ж", keep="ж"),
        hand_in_of("Ж", "other", score="жж"),
        hand_in_of("Ж", "third"),
        hand_in_of("Ю", "other"),
        {"text": b"\xff"},
        {"text": "{"},
    ]
    teacher.take(*(file | {"name": "ж"} for file in files))
    marks = {
        "score": plain_mark(1, "ж"),
        "any": plain_mark(2) | {"total": 6001},
        "keep": mark_after("too_slow"),
    }
    teacher.check_all(lambda exercise, _program: marks[exercise])
    teacher.send("class", hides_names=True)
    teacher.send("class_list", text="Ж\nЯ")
    offer = teacher.page["merge_offers"][0]
    teacher.send("keep_apart", pupil=offer["pupil"], other=offer["other"])
    teacher.send("merge_namesakes")
    teacher.about("Ж", "merge_pupils", other=teacher.row("Ю")["pupil"])
    name = max(teacher.page["rows"], key=lambda row: row["steps"])["name"]
    teacher.about(name, "comment", exercise="score", text="ж")
    teacher.about(name, "overrule", exercise="score", steps=3)
    for exercise in ("score", "keep", "any", ""):
        shown = teacher.about(name, "pupil", exercise=exercise, hides_names=False)
    teacher.about(name, "split_file", file=shown["pupil"]["files"][0]["file"])
    teacher.about("Ж", "rename_pupil", exercise="", text="Э")
    teacher.send("spreadsheet", order=[])
    teacher.returned()
    saved = teacher.send("save_class")["class_file"]
    teacher.send("take_files", files=[incoming(saved | {"name": "ж"})])
    teacher.prepare("clear_class")
    teacher.about("Э", "remove_pupil")
    return [response["reply"] for _saved, _request, response in teacher.log[first:]]
