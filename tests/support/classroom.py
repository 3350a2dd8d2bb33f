"""A teacher's class without the browser, and programs marked as the two sandboxes mark them."""

import json

from codebreaker.school.marking import judge, witness
from codebreaker.school.marks import plain_mark
from codebreaker.store.player import Player
from support.device import Device
from tools.made_up_class import NOW, handed_in


def marked(exercise, program, forge=None, guess=None):
    """`forge` edits the evidence, and `guess` answers the judge, as a tampering program could."""
    heard = []
    job = json.dumps({"exercise": exercise, "board": "normal", "program": program, "seed": 7})
    pupils, judges = (
        party.Run(job, lambda report: heard.append(json.loads(report)))
        for party in (witness, judge)
    )
    pupils.start()
    evidence = json.loads(heard[-1]["evidence"])
    evidence = (forge and forge(evidence)) or evidence
    judges.answer(json.dumps({"exercise": exercise, "evidence": json.dumps(evidence)}))
    while "mark" not in heard[-1]:
        history = heard[-1]["history"]
        pupils.answer(history)
        judges.answer(json.dumps({"guess": guess(json.loads(history))} if guess else heard[-1]))
    return heard[-1]["mark"]


def hand_in_of(name, player_id="", lessons=0, later=0, **programs):
    return handed_in(
        Player(player_id or name.encode().hex()[:40], name), programs, lessons, NOW + later
    )


class Teacher(Device):
    def take(self, file, modified=NOW):
        """As the page sends it. `text` may be bytes."""
        content = file["text"] if isinstance(file["text"], bytes) else file["text"].encode()
        fields = {"name": file["name"], "size": len(content), "modified": modified}
        if content.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"{"):
            fields["text"] = content.decode("utf-8-sig", "replace")
        elif len(content) <= self.page["largest_program"]:
            fields["content"] = list(content)
        return self.send("take_file", **fields)["arrival"]

    def flatten(self, reply):
        return reply

    @property
    def page(self):
        return self.send("class", hides_names=False)["classroom"]

    @property
    def names(self):
        return [row["name"] for row in self.page["rows"]]

    def cells(self, name):
        (row,) = (row for row in self.page["rows"] if row["name"] == name)
        return {cell["exercise"]: cell for cell in row["cells"] if cell["state"] != "none"}

    def check_all(self, mark=marked):
        for each in self.send("programs_to_check")["to_check"]:
            outcome = mark(each["exercise"], each["program"])
            assert not self.send("mark", checked=each, outcome=outcome).get("refused")


def use_every_command(teacher):
    """Returns the replies. Any name or program in them is in Cyrillic, and not the engine's."""
    first = len(teacher.log)
    teacher.take(hand_in_of("Ж", lessons=2, score="ж", any="ж", keep="ж") | {"name": "ж"})
    for file in (
        hand_in_of("Ж", "other"),
        {"name": "ж", "text": b"\xff"},
        {"name": "ж", "text": "{"},
    ):
        teacher.take({**file, "name": "ж"})
    *judged, endless = teacher.send("programs_to_check")["to_check"]
    for each, mark in zip(
        judged, (plain_mark(1, "ж"), plain_mark(2) | {"total": 6001}), strict=True
    ):
        teacher.send("mark", checked=each, outcome=mark | {"is_estimate": True})
    teacher.send("mark", checked=endless, outcome="too_slow")
    teacher.send("class", hides_names=True)
    about = {"pupil": endless["pupil"], "hides_names": False}
    for exercise in ("", "score", "keep", "any"):
        teacher.send("pupil", exercise=exercise, **about)
    teacher.send("spreadsheet")
    teacher.prepare("clear_class")
    teacher.send("remove_pupil", exercise="", **about)
    return [response["reply"] for _saved, _request, response in teacher.log[first:]]
