"""Export everything as one JSON file, and merge such a file back in."""

import json
from typing import Any

from codebreaker.commands.lookup import full_title
from codebreaker.duel import Duel
from codebreaker.game import Game
from codebreaker.modes.base import Context
from codebreaker.protocol import Backup, Paste, Plain, Reply
from codebreaker.rules import Refusal
from codebreaker.store.duels import DUEL
from codebreaker.store.fields import Json, field, read_json
from codebreaker.store.format import Format
from codebreaker.store.games import FINISHED, GAME, RECENT_GAMES
from codebreaker.store.merge import Merged, merge
from codebreaker.store.preferences import PLACE, SETTINGS
from codebreaker.store.records import Records
from codebreaker.store.results import PACK, RESULT, is_result_name
from codebreaker.words import counted, listed
from codebreaker.work import Work

LARGEST_BACKUP = 20_000_000
TOO_LARGE = "That file is over 20 MB, so it is not a Code Breaker backup. Nothing was changed."

_NO_ROOM = (
    "That backup was not imported: this browser’s storage is too full, or is switched off. "
    "Nothing was changed."
)
_APP = "code-breaker"
_BACKUP: Format[Json] = Format(
    "backup", lambda data: field(data, "records", dict), lambda records: {"records": records}
)
_FORMATS: dict[str, Format[Any]] = {
    "game": GAME,
    "recent": FINISHED,
    "duel": DUEL,
    "result": RESULT,
    "pack": PACK,
    "settings": SETTINGS,
    "place": PLACE,
}


def on_export(context: Context, _: Plain) -> Work[Reply]:
    records, saved = context.records, {}
    for name in records.names():
        if (form := _format_of(name)) and (value := records.read(name, form)):
            saved[name] = form.to_json(value)
        yield
    # Kept as they are, so that a later version or a patient person can still rescue them.
    unreadable = {key: records.text(key) for key in records.unreadable}
    backup = {"app": _APP, **_BACKUP.to_json(saved), "unreadable": unreadable}
    name = f"{_APP}-{context.today}.json"
    return Reply(backup=Backup(name=name, text=json.dumps(backup, indent=1) + "\n"))


def on_import(context: Context, command: Paste) -> Work[Reply]:
    theirs = yield from _read_backup(command["text"])
    merged = yield from merge(context.records, theirs, context.fresh_id)
    return Reply(message=_report(merged), if_unsaved=_NO_ROOM)


def _report(merged: Merged) -> str:
    added = {
        "result": merged.results,
        "unfinished game": merged.unfinished,
        "reviewable game": merged.reviewable,
    }
    parts = [counted(number, noun) for noun, number in added.items() if number]
    parts += ["your settings"] * (merged.settings == "taken")
    sentences = [f"Added {listed(parts)}." if parts else "Nothing was added."]
    if merged.kept:
        places = "; ".join(map(_place, merged.kept))
        sentences.append(f"Kept this device’s game, and not the backup’s, in: {places}.")
    if merged.settings == "kept":
        sentences.append("Kept this device’s settings, and not the backup’s.")
    if merged.too_old:
        games = counted(merged.too_old, "older game")
        sentences.append(f"Left out {games}, since Review keeps only the last {RECENT_GAMES}.")
    if not parts and len(sentences) == 1:
        return "Nothing was added: you have it all already."
    return " ".join(sentences)


def _place(kept: Game | Duel) -> str:
    return full_title(kept) if isinstance(kept, Game) else f"Computer guesses, {kept.level.title()}"


def _format_of(name: str) -> Format[Any] | None:
    form = _FORMATS.get(name.partition("/")[0])
    return None if form is RESULT and not is_result_name(name) else form


def _read_backup(text: str) -> Work[Records]:
    """The backup's records, all checked before any is used."""
    if len(text) > LARGEST_BACKUP:
        raise Refusal(TOO_LARGE)
    try:
        backup = read_json(text.removeprefix("\ufeff"))
        if not isinstance(backup, dict) or backup.get("app") != _APP:
            raise Refusal("it is not a Code Breaker backup")
        records = _BACKUP.from_json("", backup)
    except Refusal as refusal:
        raise _bad_file(str(refusal)) from None
    checked = Records({})
    for name, data in records.items():
        try:
            if not (form := _format_of(name)):
                raise Refusal("this version has no such record")
            checked.write(name, form, form.from_json(name, data))
        except Refusal as refusal:
            why = str(refusal).rstrip(".")
            raise _bad_file(f"the record {name!r:.60} cannot be read ({why})") from None
        yield
    return checked


def _bad_file(why: str) -> Refusal:
    return Refusal(f"That file cannot be imported: {why}. Nothing was changed.")
