"""Take in one file, or say why not. Nothing in it is run, and no tick or total is read."""

import json
import re
from hashlib import sha256

from codebreaker.app.backups import LARGEST_BACKUP, LAST_MOMENT, read_backup
from codebreaker.app.modes import Context
from codebreaker.app.path import routes, stop_at
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work
from codebreaker.features.classroom.messages import Arrival, TakeFile
from codebreaker.features.classroom.saved import MOST_PUPILS, Pupil, listed, pupils, save_pupil
from codebreaker.school.exercises import EXERCISES
from codebreaker.school.files import from_file
from codebreaker.school.programs import LONGEST_PROGRAM, saved_program
from codebreaker.store.player import LONGEST_NAME
from codebreaker.store.records import Records
from codebreaker.text.catalogue import _, reason
from codebreaker.text.people import as_read, plain_name

LARGEST_PROGRAM_FILE = 4 * LONGEST_PROGRAM

_EXERCISE_OF_FUNCTION = {
    "largest_group": "smallest",
    "choose": "own",
    "all_codes": "discover",
    "keep": "keep",
    "new_secret": "game",
    "play": "game",
    "score": "score",
}
"""The first that a program defines decides, since later exercises build on earlier ones."""
_NAMES_NOBODY = {"lab", "code", "breaker", "hand", "in", "backup", "copy", "main", *EXERCISES}


def take_file(context: Context, file: TakeFile) -> Work[Arrival]:
    name = plain_name(file["name"])[: 2 * LONGEST_NAME]
    try:
        if "text" in file:
            said = _admit(context.records, (yield from _from_backup(context, file)))
        else:
            said = _admit_program(context.records, _from_program(file))
    except Refusal as refusal:
        return Arrival(file=name, is_taken=False, said=reason(refusal))
    return Arrival(file=name, is_taken=True, said=said)


def _from_backup(context: Context, file: TakeFile) -> Work[Pupil]:
    backup = yield from read_backup(file["text"])
    texts = {name: saved_program(backup.records, name).text for name in EXERCISES}
    programs = {name: text for name, text in texts.items() if text.strip()}
    theirs = context._replace(records=backup.records)
    path = tuple(str(r) for r in routes() if stop_at(theirs, r)["is_done"])
    if (player := backup.player) and player.name:
        # Under another name it is another pupil, who may have started from a friend's file.
        key, name = _digest(player.id, as_read(player.name)), player.name
    else:
        key, name = _owner_of(file, "backup", [programs, path])
    return Pupil(key, name, 0, backup.saved or _modified(file), programs, path, {})


def _from_program(file: TakeFile) -> Pupil:
    name = file["name"].lower()
    if file["size"] > LARGEST_BACKUP:
        raise Refusal("It is over 20 MB.")
    if name.endswith(".zip"):
        raise Refusal("Unpack it, and add the files that are in it.")
    if "content" not in file and file["size"] <= LARGEST_PROGRAM_FILE:
        raise Refusal("It could not be read. If it is a folder, add the files that are in it.")
    try:
        text = from_file(bytes(file.get("content", [])))
    except Refusal:
        if name.endswith(".py"):
            raise Refusal("Python cannot read it. It must be saved as UTF-8.") from None
        text = ""
    if name.endswith(".py") and (len(text) > LONGEST_PROGRAM or "content" not in file):
        raise Refusal("A program can have up to {most} characters.", most=LONGEST_PROGRAM)
    defined = re.findall(r"^def +(\w+)", text, re.M) if len(text) <= LONGEST_PROGRAM else []
    fitting = [exercise for f, exercise in _EXERCISE_OF_FUNCTION.items() if f in defined]
    if not fitting and name.endswith(".py"):
        raise Refusal("It defines none of the lab’s functions.")
    if not fitting:
        raise Refusal("It is not a hand-in, a backup or a Python program.")
    possible = [*fitting, "any", "smallest"] if "choose" in defined else fitting
    exercise = next((each for each in possible if each in _words(name)), fitting[0])
    key, owner = _owner_of(file, "program", text)
    return Pupil(key, owner, 0, _modified(file), {exercise: text}, (), {})


def _owner_of(file: TakeFile, kind: str, work: object) -> tuple[str, str]:
    """A key and a name, for a file that does not say whose it is. Its own name may."""
    stem = plain_name(file["name"].rpartition(".")[0] or file["name"])
    words = [
        w
        for w in _words(re.sub(r"\(\d+\)|\d{4}-\d\d-\d\d", "", stem))
        if w.lower() not in _NAMES_NOBODY
    ]
    if name := " ".join(words)[:LONGEST_NAME]:
        return _digest(kind, as_read(name)), name
    return _digest(kind, work), stem[:LONGEST_NAME] or "?"


def _admit_program(records: Records, new: Pupil) -> str:
    """One pupil may send a file for each exercise."""
    old = _known(records, new)
    if old and not new.programs.keys() & old.programs.keys():
        both = old._replace(programs=old.programs | new.programs, saved=min(old.saved, new.saved))
        save_pupil(records, both)
        return _("Added to the work of {name}.", name=listed(records, new.key)[0])
    said = _admit(records, new._replace(programs=(old.programs if old else {}) | new.programs))
    return said or _("It has no name inside, so it is listed as {name}.", name=new.name)


def _admit(records: Records, new: Pupil) -> str:
    if old := _known(records, new):
        return _replace(records, old, new)
    others = pupils(records)
    if len(others) >= MOST_PUPILS:
        raise Refusal("A class can have up to {most} pupils.", most=MOST_PUPILS)
    save_pupil(records, new._replace(arrived=others[-1].arrived + 1 if others else 0))
    if (name := listed(records, new.key)[0]) != new.name:
        return _("Another pupil has that name, so it is listed as {name}.", name=name)
    return ""


def _replace(records: Records, old: Pupil, new: Pupil) -> str:
    name = listed(records, old.key)[0]
    if (old.programs, old.path) == (new.programs, new.path):
        # So that a file from in between is known to be older.
        save_pupil(records, old._replace(saved=max(old.saved, new.saved)))
        raise Refusal("The same work from {name} is here already.", name=name)
    if new.saved < old.saved:
        raise Refusal("Newer work from {name} is here already.", name=name)
    marks = {e: mark for e, mark in old.marks.items() if new.programs.get(e) == old.programs[e]}
    save_pupil(records, new._replace(arrived=old.arrived, marks=marks))
    return _("It replaces older work from {name}.", name=name)


def _known(records: Records, pupil: Pupil) -> Pupil | None:
    return next((each for each in pupils(records) if each.key == pupil.key), None)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\s_.-]+", name)


def _modified(file: TakeFile) -> int:
    return min(max(int(file["modified"]), 0), LAST_MOMENT - 1)


def _digest(*parts: object) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()[:12]
