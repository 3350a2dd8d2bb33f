"""Take in one file, or say why not. Nothing in it is run, and no tick or total is read."""

import re
from base64 import b64decode

from codebreaker.app.backups import LARGEST_BACKUP, read_backup
from codebreaker.app.hand_ins import path_records
from codebreaker.app.modes import Context
from codebreaker.app.path import routes, stop_at
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work
from codebreaker.features.classroom.file_names import sender_of
from codebreaker.features.classroom.messages import Arrival, Incoming
from codebreaker.features.classroom.saved import (
    FILE,
    ROW,
    File,
    Sent,
    digest,
    every,
    save_file,
    save_text,
    size_of,
    text_of,
)
from codebreaker.school.exercises import EXERCISES, exercise_named
from codebreaker.school.files import from_file
from codebreaker.school.handed_in import OTHER, present_work
from codebreaker.school.programs import LONGEST_PROGRAM
from codebreaker.store.player import LONGEST_NAME
from codebreaker.store.records import Records
from codebreaker.text.catalogue import _, reason
from codebreaker.text.people import as_read, plain_name

LARGEST_PROGRAM_FILE = 4 * LONGEST_PROGRAM
MOST_MEGABYTES = 15
"""Of files and programs. With their marks, the class still fits in a file that can be opened."""

_PROGRAM_ENDINGS = (".py", ".pyw", ".txt")


def take_file(context: Context, incoming: Incoming) -> Work[Arrival]:
    name = plain_name(incoming["path"])[-3 * LONGEST_NAME :]
    texts = Records({})
    try:
        if "text" in incoming:
            file = yield from _from_backup(context, incoming, texts)
        else:
            file = _from_program(incoming, texts)
        said = _keep(context.records, file._replace(file_name=name.rpartition("/")[2]), texts)
    except Refusal as refusal:
        return Arrival(file=name, is_taken=False, said=reason(refusal))
    return Arrival(file=name, is_taken=True, said=said)


def _keep(records: Records, file: File, texts: Records) -> str:
    if records.keys(f"file/{file.key}"):
        return _("It was here already.")
    new = {key: texts.text(key) for key in texts.keys("text/") if not records.keys(key)}
    if size_of(records) + sum(map(len, new.values())) > MOST_MEGABYTES * 10**6:
        raise Refusal("The class would take more than {most} MB.", most=MOST_MEGABYTES)
    for key in new:
        save_text(records, text_of(texts, key.removeprefix("text/")))
    admit(records, file)
    return "" if file.is_named else _("It names nobody, so it has a row of its own.")


def admit(records: Records, file: File) -> None:
    """To its pupil's row, wherever that has been merged."""
    rows = (row.key for row in every(records, "row", ROW) if file.sender in row.merged)
    if not records.read(f"file/{file.key}", FILE):
        save_file(records, file._replace(row=next(rows, file.sender)))


def key_of_player(player_id: str, name: str) -> str:
    """Under another name it may be another pupil, who started from a friend's file."""
    return digest(player_id, as_read(name))


def _from_backup(context: Context, incoming: Incoming, texts: Records) -> Work[File]:
    backup = yield from read_backup(incoming["text"])
    work = {}
    for name in EXERCISES:
        done = present_work(backup.records, name)
        if versions := done.versions:
            is_untried = versions[0] not in (each.text for each in done.steps.earners)
            # Earlier releases did not record help, or the programs that earned ticks.
            says_so = done.steps.earners or done.steps.opened or done.steps.is_trying
            work[name] = Sent(
                tuple(save_text(texts, text) for text in versions),
                tuple(sorted(done.steps.opened)) if says_so else None,
                done.steps.is_trying or is_untried,
            )
    theirs = context._replace(records=backup.records)
    path = tuple(str(route) for route in routes() if stop_at(theirs, route)["is_done"])
    if (player := backup.player) and player.name:
        row = key_of_player(player.id, player.name)
        file = File(digest(row, work, path), row, player.name, "", work, player.id)
    else:
        file = _named_after_itself(incoming, work, path)
    return file._replace(path=path, path_records=path_records(backup.records, file.key))


def _from_program(incoming: Incoming, texts: Records) -> File:
    text = _text_of(incoming)
    defined = set(re.findall(r"^def +(\w+)", text, re.M))
    fitting = [name for name in EXERCISES if defined.intersection(exercise_named(name).functions)]
    if not (fitting or (text.strip() and incoming["path"].lower().endswith(_PROGRAM_ENDINGS))):
        raise Refusal("It is not a hand-in, a backup or a Python program.")
    # Of a program that fits several exercises, nobody can say which it was trying.
    sent = Sent((save_text(texts, text),), is_trying=len(fitting) == 1)
    return _named_after_itself(incoming, dict.fromkeys(fitting or [OTHER], sent), ())


def _text_of(incoming: Incoming) -> str:
    """Empty for what is plainly no program."""
    is_python = incoming["path"].lower().endswith(".py")
    if incoming["size"] > LARGEST_BACKUP:
        raise Refusal("It is over 20 MB.")
    if "content" not in incoming and incoming["size"] <= LARGEST_PROGRAM_FILE:
        raise Refusal("It could not be read.")
    try:
        text = from_file(b64decode(incoming.get("content", "")))
    except Refusal:
        if is_python:
            raise Refusal("Python cannot read it. It must be saved as UTF-8.") from None
        return ""
    if is_python and (len(text) > LONGEST_PROGRAM or "content" not in incoming):
        raise Refusal("A program can have up to {most} characters.", most=LONGEST_PROGRAM)
    return text if len(text) <= LONGEST_PROGRAM else ""


def _named_after_itself(incoming: Incoming, work: dict[str, Sent], path: tuple[str, ...]) -> File:
    """Unless a school's system vouches for the name, the file gets a row of its own."""
    sender = sender_of(incoming["path"])
    key = digest(incoming["path"], work, path)
    row = digest("school", sender.id, as_read(sender.name)) if sender.id else key
    return File(key, row, sender.name, "", work, is_named=sender.is_named)
