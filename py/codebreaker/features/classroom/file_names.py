"""Whose a file is, by its folder and its name, when nothing inside it says."""

import re
from typing import NamedTuple

from codebreaker.school.exercises import EXERCISES
from codebreaker.store.player import LONGEST_NAME
from codebreaker.text.people import plain_name

# Full Name_123_assignsubmission_file, as a folder or at the start of a file's name.
_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_")
# surnamefirstname_LATE_<user>_<attachment>_main.py. "LATE" may be missing.
_CANVAS = re.compile(r"(?P<name>[^\sA-Z]+?)(?:_LATE|_late)?_(?P<id>\d{3,})_\d{3,}_")
_COPY_OR_DATE = re.compile(r"\(\d+\)|\d{4}-\d\d-\d\d|-\d$")
_NAMES_NOBODY = {
    *EXERCISES, "backup", "breaker", "code", "codebreaker", "copy", "exercise", "final", "hand",
    "homework", "in", "lab", "main", "mastermind", "program", "python", "returned", "solution",
    "test", "untitled",
}  # fmt: skip


class Sender(NamedTuple):
    name: str
    id: str = ""
    """A school's system has vouched that files with this are one pupil's."""
    is_named: bool = True


def sender_of(path: str) -> Sender:
    *folders, file = map(plain_name, path.split("/"))
    for part in (*folders, file):
        if found := _MOODLE.match(part) or _CANVAS.match(part):
            return Sender(found["name"][:LONGEST_NAME], found["id"])
    stem = file.rpartition(".")[0] or file
    # Google Classroom joins the pupil's name to a file's own with a dash, before it or after.
    parts = [*reversed(stem.split(" - ")), *(each.removesuffix(".zip") for each in folders[-1:])]
    names = list(filter(None, map(_name_in, parts)))
    if " - " in stem:
        names.sort(key=lambda name: not (name.istitle() and " " in name))
    if names:
        return Sender(names[0][:LONGEST_NAME])
    return Sender(_COPY_OR_DATE.sub("", stem).strip(" -")[:LONGEST_NAME] or "?", is_named=False)


def _name_in(text: str) -> str:
    words = re.findall(r"[^\s_.-]+", _COPY_OR_DATE.sub("", text))
    kept = [word for word in words if word.lower().rstrip("0123456789") not in _NAMES_NOBODY]
    return "" if all(map(str.isdigit, kept)) else " ".join(kept)
