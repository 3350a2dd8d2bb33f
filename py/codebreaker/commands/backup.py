"""Export everything as one JSON file, and merge such a file back in."""

import json
from typing import Any

from codebreaker.duel import Duel
from codebreaker.game import Game
from codebreaker.modes import guessing_mode
from codebreaker.modes.base import Context
from codebreaker.protocol import Backup, Paste, Plain, Reply
from codebreaker.rules import Refusal
from codebreaker.store.duels import DUEL
from codebreaker.store.games import FINISHED, GAME, keep_recent, recent_games
from codebreaker.store.preferences import PLACE, SETTINGS
from codebreaker.store.records import VERSION, Format, Records
from codebreaker.store.results import (
    PACK,
    RESULT,
    Results,
    furthest,
    is_result_name,
    pack_results,
)
from codebreaker.words import counted, listed
from codebreaker.work import Work

LARGEST_BACKUP = 20_000_000
TOO_LARGE = "That file is over 20 MB, so it is not a Code Breaker backup. Nothing was changed."

_APP = "code-breaker"
_FORMATS: dict[str, Format[Any]] = {
    "game": GAME,
    "recent": FINISHED,
    "duel": DUEL,
    "result": RESULT,
    "pack": PACK,
    "settings": SETTINGS,
    "place": PLACE,
}


def on_export(context: Context, _: Plain) -> Reply:
    records, saved = context.records, {}
    for name in records.names():
        if (form := _format_of(name)) and (value := records.read(name, form)):
            saved[name] = form.to_json(value)
    # Kept as they are, so that a later version or a patient person can still rescue them.
    unreadable = {key: records.text(key) for key in records.unreadable}
    backup = {"app": _APP, "v": VERSION, "records": saved, "unreadable": unreadable}
    name = f"{_APP}-{context.today}.json"
    return Reply(backup=Backup(name=name, text=json.dumps(backup, indent=1) + "\n"))


def on_import(context: Context, command: Paste) -> Work[Reply]:
    theirs, ours = (yield from _read_backup(command["text"])), context.records
    resumed, kept = _merge_games(ours, theirs)
    added = {
        "result": _merge_results(context, theirs),
        "unfinished game": resumed,
        "reviewable game": _merge_recent(ours, theirs),
    }
    parts = [counted(number, noun) for noun, number in added.items() if number]
    if (settings := theirs.read("settings", SETTINGS)) and not ours.read("settings", SETTINGS):
        ours.write("settings", SETTINGS, settings)
        parts.append("your settings")
    if (place := theirs.read("place", PLACE)) and not ours.read("place", PLACE):
        ours.write("place", PLACE, place)
    message = f"Added {listed(parts)}." if parts else "Nothing was added: you have it all already."
    if kept:
        message += f" Kept {counted(kept, 'game')} in progress here in place of the backup’s."
    return Reply(message=message)


def _format_of(name: str) -> Format[Any] | None:
    form = _FORMATS.get(name.partition("/")[0])
    return None if form is RESULT and not is_result_name(name) else form


def _read_backup(text: str) -> Work[Records]:
    """The backup's records, all checked before any is used."""
    if len(text) > LARGEST_BACKUP:
        raise Refusal(TOO_LARGE)
    try:
        backup = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        raise _bad_file("it is not complete JSON") from None
    match backup:
        case {"app": "code-breaker", "v": int(version)} if version > VERSION:
            raise _bad_file("it comes from a newer version of Code Breaker")
        case {"app": "code-breaker", "v": 1, "records": dict(records)}:
            pass
        case _:
            raise _bad_file("it is not a Code Breaker backup")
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


def _merge_results(context: Context, theirs: Records) -> int:
    ours = Results(context.records).by_id()
    news = {
        game: outcome
        for game, outcome in Results(theirs).by_id().items()
        if game not in ours or furthest(ours[game], outcome) != ours[game]
    }
    for game in news:
        context.records.delete(f"result/{game}", RESULT)
    pack_results(context.records, context.fresh_id, news)
    return len(news)


def _merge_recent(ours: Records, theirs: Records) -> int:
    before = _recent_ids(ours)
    for finished in recent_games(theirs):
        if finished.game.id not in before:
            keep_recent(ours, finished)
    return len(_recent_ids(ours) - before)


def _recent_ids(records: Records) -> set[str]:
    return {finished.game.id for finished in recent_games(records)}


def _merge_games(ours: Records, theirs: Records) -> tuple[int, int]:
    """How many unfinished games were taken, and how many gave way to one in progress here."""
    taken = kept = 0
    results, ended = Results(ours), _recent_ids(ours)
    for name in theirs.names("game/"):
        game, mine = theirs.read(name, GAME), ours.read(name, GAME)
        if not game or not game.moves or game.id in ended:
            continue
        result = results.get(guessing_mode(game).result_id(game) or "")
        if result and result.end != "open":
            continue
        if _gives_way(mine, game):
            ours.write(name, GAME, game)
            taken += not game.is_over
        elif mine and mine.id != game.id:
            kept += not (game.is_over or mine.is_over)
    for name in theirs.names("duel/"):
        duel = theirs.read(name, DUEL)
        if duel and duel.keeping != "undecided" and _duel_gives_way(ours.read(name, DUEL), duel):
            ours.write(name, DUEL, duel)
            taken += not duel.is_over
    return taken, kept


def _gives_way(mine: Game | None, theirs: Game) -> bool:
    """Nothing is lost by replacing an untouched game, a finished one, or an earlier copy."""
    if not mine or not mine.moves:
        return True
    if mine.id == theirs.id:
        return mine.moves != theirs.moves and mine.moves == theirs.moves[: len(mine.moves)]
    return mine.is_over and not theirs.is_over and mine.secret != theirs.secret


def _duel_gives_way(mine: Duel | None, theirs: Duel) -> bool:
    if mine and mine.id == theirs.id:
        return mine.turn < theirs.turn
    return not mine or (mine.keeping == "undecided" and not theirs.is_over)
