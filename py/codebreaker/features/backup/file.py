"""The backup file: writing it, and reading and checking one."""

import json
from typing import Any

from codebreaker.app.features import FEATURE_OF_MODE
from codebreaker.app.modes import every_mode
from codebreaker.core.game import Game
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work
from codebreaker.store.fields import Json, field, read_json
from codebreaker.store.format import Format
from codebreaker.store.games import FINISHED, GAME, Finished
from codebreaker.store.milestones import EARNED
from codebreaker.store.misses import MISSES
from codebreaker.store.places import PLACE
from codebreaker.store.records import Records, name_of
from codebreaker.store.results import PACK, RESULT, is_result_name
from codebreaker.store.settings import SAVED_SETTINGS
from codebreaker.text.catalogue import N_, _, reason, sentences

LARGEST_BACKUP = 20_000_000
TOO_LARGE = N_("That file is over 20 MB, so it is not a Code Breaker backup. Nothing was changed.")
_APP = "code-breaker"
_BACKUP: Format[Json] = Format(
    lambda data: field(data, "records", dict), lambda records: {"records": records}
)
_SHARED_FORMATS: dict[str, Format[Any]] = {
    "game": GAME,
    "recent": FINISHED,
    "result": RESULT,
    "pack": PACK,
    "settings": SAVED_SETTINGS,
    "place": PLACE,
    "milestones": EARNED,
    "misses": MISSES,
}


def write_backup(records: Records) -> Work[str]:
    formats, saved, unreadable = _formats(), {}, {}
    for key in records.keys(prefix=""):
        name = name_of(key)
        form = _format_of(name, formats)
        if form and (value := records.read(name, form)):
            saved[name] = form.to_json(value)
        # Kept as it is, so that a later version or a patient person can still rescue it.
        if not form or key in records.unreadable:
            unreadable[key] = records.text(key)
        yield
    backup = {"app": _APP, **_BACKUP.to_json(saved), "unreadable": unreadable}
    return json.dumps(backup, indent=1) + "\n"


def read_backup(text: str) -> Work[tuple[Records, int]]:
    """Its records, all checked before any is used, and how many are of an unknown feature."""
    if len(text) > LARGEST_BACKUP:
        raise Refusal(TOO_LARGE)
    try:
        backup = read_json(text.removeprefix("\ufeff"))
        if not isinstance(backup, dict) or backup.get("app") != _APP:
            raise Refusal("It is not a Code Breaker backup.")
        records = _BACKUP.from_json("", backup)
    except Refusal as refusal:
        raise _bad_file(reason(refusal)) from None
    formats, checked = _formats(), Records({})
    for name, data in records.items():
        if form := _format_of(name, formats):
            try:
                value = form.from_json(name, data)
            except Refusal as refusal:
                which = _("The record {name} cannot be read.", name=repr(name)[:60])
                raise _bad_file(which, reason(refusal)) from None
            game = value.game if isinstance(value, Finished) else value
            if not isinstance(game, Game) or game.route.mode in FEATURE_OF_MODE:
                checked.write(name, form, value)
        yield
    return checked, len(records) - len(checked.writes)


def _formats() -> dict[str, Format[Any]]:
    """By the first part of a record's name."""
    return _SHARED_FORMATS | {k: form for mode in every_mode() for k, form in mode.formats.items()}


def _format_of(name: str, formats: dict[str, Format[Any]]) -> Format[Any] | None:
    form = formats.get(name.partition("/")[0])
    return None if form is RESULT and not is_result_name(name) else form


def _bad_file(*why: str) -> Refusal:
    said = sentences(_("That file cannot be imported."), *why, _("Nothing was changed."))
    return Refusal(said)
