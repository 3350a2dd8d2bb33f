"""Export everything as one JSON file, and merge such a file back in."""

import json
from typing import Any

from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work
from codebreaker.modes.base import Context, full_title
from codebreaker.protocol import Import, Plain, Reply, TextFile
from codebreaker.store.computer_games import COMPUTER_GAME
from codebreaker.store.fields import Json, field, read_json
from codebreaker.store.format import Format
from codebreaker.store.games import FINISHED, GAME
from codebreaker.store.lessons import PROGRESS
from codebreaker.store.matches import MATCH
from codebreaker.store.merge import merge
from codebreaker.store.merge.programs import clashes
from codebreaker.store.preferences import PLACE, SETTINGS
from codebreaker.store.programs import PROGRAM
from codebreaker.store.records import Records
from codebreaker.store.results import PACK, RESULT, is_result_name
from codebreaker.text.catalogue import _, reason, sentences
from codebreaker.text.page import PAGE_WORDS
from codebreaker.views.backup import clash_view, report

LARGEST_BACKUP = 20_000_000
_APP = "code-breaker"
_BACKUP: Format[Json] = Format(
    lambda data: field(data, "records", dict), lambda records: {"records": records}
)
_FORMATS: dict[str, Format[Any]] = {
    "game": GAME,
    "recent": FINISHED,
    "duel": COMPUTER_GAME,
    "result": RESULT,
    "pack": PACK,
    "settings": SETTINGS,
    "place": PLACE,
    "lessons": PROGRESS,
    "match": MATCH,
    "program": PROGRAM,
}


def on_export(context: Context, command: Plain) -> Work[Reply]:
    records, saved = context.records, {}
    for name in records.names():
        if (form := _format_of(name)) and (value := records.read(name, form)):
            saved[name] = form.to_json(value)
        yield
    # Kept as they are, so that a later version or a patient person can still rescue them.
    unreadable = {key: records.text(key) for key in records.unreadable}
    backup = {"app": _APP, **_BACKUP.to_json(saved), "unreadable": unreadable}
    name = f"{_APP}-{context.today}.json"
    return Reply(backup=TextFile(name=name, text=json.dumps(backup, indent=1) + "\n"))


def on_import(context: Context, command: Import) -> Work[Reply]:
    """Nothing is imported until the pupil has chosen between each pair of differing programs."""
    theirs = yield from _read_backup(command["text"])
    clashing, choices = clashes(context.records, theirs), command.get("choices", {})
    if clashing.keys() - choices.keys():
        return Reply(clashes=[clash_view(*each) for each in clashing.items()])
    merged = yield from merge(context.records, theirs, context.fresh_id, choices)
    no_room = _(
        "That backup was not imported: this browser’s storage is too full, or is switched off. "
        "Nothing was changed."
    )
    return Reply(message=report(merged, full_title).parts, if_unsaved=no_room)


def _format_of(name: str) -> Format[Any] | None:
    form = _FORMATS.get(name.partition("/")[0])
    return None if form is RESULT and not is_result_name(name) else form


def _read_backup(text: str) -> Work[Records]:
    """The backup's records, all checked before any is used."""
    if len(text) > LARGEST_BACKUP:
        raise Refusal(PAGE_WORDS["too_large"])
    try:
        backup = read_json(text.removeprefix("\ufeff"))
        if not isinstance(backup, dict) or backup.get("app") != _APP:
            raise Refusal("It is not a Code Breaker backup.")
        records = _BACKUP.from_json("", backup)
    except Refusal as refusal:
        raise _bad_file(reason(refusal)) from None
    checked = Records({})
    for name, data in records.items():
        try:
            if not (form := _format_of(name)):
                raise Refusal("This version has no such record.")
            checked.write(name, form, form.from_json(name, data))
        except Refusal as refusal:
            which = _("The record {name} cannot be read.", name=repr(name)[:60])
            raise _bad_file(which, reason(refusal)) from None
        yield
    return checked


def _bad_file(*why: str) -> Refusal:
    said = sentences(_("That file cannot be imported."), *why, _("Nothing was changed."))
    return Refusal(said)
