"""The backup file: writing it, and reading and checking one. A hand-in is a small backup."""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from codebreaker.app.features import FEATURE_OF_MODE
from codebreaker.app.modes import every_mode
from codebreaker.core.game import Game
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work
from codebreaker.progress.attempts import BATCH
from codebreaker.progress.comebacks import COMEBACK
from codebreaker.progress.milestones import EARNED
from codebreaker.progress.misses import MISSES
from codebreaker.progress.recent import FINISHED, Finished
from codebreaker.progress.results import PACK, RESULT, is_result_name
from codebreaker.progress.upgrades import FIRST_PUZZLES, FIRST_PUZZLES_KIND
from codebreaker.store.drafts import DRAFT, DRAFTS
from codebreaker.store.fields import Json, field, number, read_json
from codebreaker.store.format import Format
from codebreaker.store.games import GAME
from codebreaker.store.places import PLACE
from codebreaker.store.player import PLAYER, Player
from codebreaker.store.records import Outdated, Records, name_of
from codebreaker.store.settings import SAVED_SETTINGS
from codebreaker.text.catalogue import _, reason, sentences

LARGEST_BACKUP = 20_000_000
LAST_MOMENT = 10**14
_APP = "code-breaker"
_BACKUP: Format[Json] = Format(
    lambda data: field(data, "records", dict), lambda records: {"records": records}
)
_SHARED_FORMATS: dict[str, Format[Any]] = {
    "game": GAME,
    "recent": FINISHED,
    "result": RESULT,
    "pack": PACK,
    "attempts": BATCH,
    "comeback": COMEBACK,
    "settings": SAVED_SETTINGS,
    "place": PLACE,
    "milestones": EARNED,
    "misses": MISSES,
    "player": PLAYER,
    FIRST_PUZZLES_KIND: FIRST_PUZZLES,
}


class Backup(NamedTuple):
    records: Records
    unknown: int
    """How many more records it has, of features that are not here."""
    player: Player | None
    saved: int
    """When, in milliseconds since 1970. Zero if it does not say."""


def write_backup(records: Records, now: int) -> Work[str]:
    formats, saved, unreadable = _formats(), {}, {}
    for key in records.keys(prefix=""):
        name = name_of(key)
        if name.startswith(DRAFTS):
            if draft := records.read_if_whole(key, DRAFT):
                saved[name] = DRAFT.to_json(draft)
        elif copy := _copy_of(records, key, _format_of(name, formats)):
            saved[name] = copy
        else:
            # Kept as it is, so that a later version or a patient person can still rescue it.
            unreadable[key] = records.text(key)
        yield
    whose = {"player": saved.pop("player")} if "player" in saved else {}
    backup = {
        "app": _APP,
        **whose,
        "saved": now,
        **_BACKUP.to_json(saved),
        "unreadable": unreadable,
    }
    return json.dumps(backup, indent=1) + "\n"


def _copy_of(records: Records, key: str, form: Format[Any] | None) -> Json | None:
    """In the newest version. None if what is under this very key cannot be read."""
    with suppress(Outdated):
        if form and (value := records.read(name_of(key), form)) is not None:
            return None if key in records.damaged else form.to_json(value)
    return None


def file_name(records: Records, *words: str) -> str:
    """With the player's name in it, as far as every file system allows."""
    player = records.read_if_whole("player", PLAYER)
    name = re.findall(r"[^\s\\/:*?\"<>|.=+@-]+", player.name if player else "")
    return "-".join(["code-breaker", *name, *words]) + ".json"


def read_backup(text: str) -> Work[Backup]:
    """All its records are checked before any is used. A refusal gives only the cause."""
    backup = read_json(text.removeprefix("\ufeff"))
    if not isinstance(backup, dict) or backup.get("app") != _APP:
        raise Refusal("It is not a Code Breaker backup.")
    records = _BACKUP.from_json("", backup)
    player = PLAYER.from_json("player", backup["player"]) if "player" in backup else None
    saved = number(backup.get("saved", 0), LAST_MOMENT, "saved")
    formats, checked = _formats(), Records({})
    for name, data in records.items():
        if form := _format_of(name, formats):
            try:
                value = form.from_json(name, data)
            except Refusal as refusal:
                which = _("The record {name} cannot be read.", name=repr(name)[:60])
                raise Refusal(sentences(which, reason(refusal))) from None
            game = value.game if isinstance(value, Finished) else value
            if not isinstance(game, Game) or game.route.mode in FEATURE_OF_MODE:
                checked.write(name, form, value)
        yield
    return Backup(checked, len(records) - len(checked.writes), player, saved)


def _formats() -> dict[str, Format[Any]]:
    """By the first part of a record's name."""
    return _SHARED_FORMATS | {k: form for mode in every_mode() for k, form in mode.formats.items()}


def _format_of(name: str, formats: dict[str, Format[Any]]) -> Format[Any] | None:
    if name.startswith(DRAFTS):
        return DRAFT
    form = formats.get(name.partition("/")[0])
    return None if form is RESULT and not is_result_name(name) else form
