"""Export everything as one JSON file, and merge such a file back in."""

import json
from typing import Any

from codebreaker.core.computer_game import ComputerGame
from codebreaker.core.game import Game
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work
from codebreaker.modes.base import Context, full_title
from codebreaker.protocol import Paste, Plain, Question, Reply, TextFile
from codebreaker.store.computer_games import COMPUTER_GAME
from codebreaker.store.fields import Json, field, read_json
from codebreaker.store.format import Format
from codebreaker.store.games import FINISHED, GAME, RECENT_GAMES
from codebreaker.store.lessons import PROGRESS
from codebreaker.store.matches import MATCH
from codebreaker.store.merge import Merged, merge
from codebreaker.store.preferences import PLACE, SETTINGS
from codebreaker.store.programs import PROGRAM
from codebreaker.store.records import Records
from codebreaker.store.results import PACK, RESULT, is_result_name
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, all_of, ngettext, reason, sentences, series
from codebreaker.text.page import PAGE_WORDS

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


def on_import(context: Context, command: Paste) -> Work[Reply]:
    theirs = yield from _read_backup(command["text"])
    merged = yield from merge(
        context.records, theirs, context.fresh_id, command.get("confirmed", False)
    )
    no_room = _(
        "That backup was not imported: this browser’s storage is too full, or is switched off. "
        "Nothing was changed."
    )
    reply = Reply(message=_report(merged).parts, if_unsaved=no_room)
    if merged.programs_kept:
        reply["confirm"] = Question(
            question=ngettext(
                "Replace {n} program in the lab?",
                "Replace {n} programs in the lab?",
                merged.programs_kept,
            ),
            consequence=_("The backup has other versions. Yours would be lost."),
            verb=_("Replace"),
        )
    return reply


def _report(merged: Merged) -> Text:
    added = [
        ngettext("{n} result for Stats", "{n} results for Stats", merged.results)
        if merged.results
        else "",
        ngettext("{n} game to finish", "{n} games to finish", merged.unfinished)
        if merged.unfinished
        else "",
        ngettext("{n} game to review", "{n} games to review", merged.reviewable)
        if merged.reviewable
        else "",
        ngettext("{n} lesson done", "{n} lessons done", merged.lessons) if merged.lessons else "",
        ngettext("{n} program", "{n} programs", merged.programs) if merged.programs else "",
        _("a match with a friend") if merged.match == "taken" else "",
        _("your settings") if merged.settings == "taken" else "",
    ]
    left_out = [
        _("Kept this device’s game, and not the backup’s, in: {place}.", place=_place(game))
        for game in merged.kept
    ]
    if merged.match == "kept":
        left_out.append(_("Kept this device’s match with a friend, and not the backup’s."))
    if merged.programs_kept:
        left_out.append(_("Kept this device’s programs, and not the backup’s."))
    if merged.settings == "kept":
        left_out.append(_("Kept this device’s settings, and not the backup’s."))
    if merged.too_old:
        left_out.append(
            ngettext(
                "Left out {n} older game, since Review keeps only the last {most}.",
                "Left out {n} older games, since Review keeps only the last {most}.",
                merged.too_old,
                most=RECENT_GAMES,
            )
        )
    if any(added):
        return sentences(_("Added {things}.", things=all_of(filter(None, added))), *left_out)
    if left_out:
        return sentences(_("Nothing was added."), *left_out)
    return _("Nothing was added: you have it all already.")


def _place(kept: Game | ComputerGame) -> str:
    if isinstance(kept, Game):
        return full_title(kept)
    return series([_("Computer guesses"), names.level(kept.route.level) or kept.level])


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
