"""Merge a backup's records into this device's, losing no game that is being played here."""

from dataclasses import dataclass, field
from typing import Literal

from codebreaker.core.computer_game import ComputerGame
from codebreaker.core.game import Game, Hint
from codebreaker.core.work import Work
from codebreaker.store.computer_games import COMPUTER_GAME
from codebreaker.store.games import GAME, forget_recent, keep_recent, recent_games
from codebreaker.store.lessons import PROGRESS
from codebreaker.store.matches import MATCH
from codebreaker.store.preferences import PLACE, SETTINGS
from codebreaker.store.programs import PROGRAM
from codebreaker.store.records import Records
from codebreaker.store.results import Results, furthest, pack_results

_ROUND = "game/match"


@dataclass
class Merged:
    """What was added, and what was not."""

    results: int = 0
    unfinished: int = 0
    reviewable: int = 0
    too_old: int = 0
    lessons: int = 0
    programs: int = 0
    programs_kept: int = 0
    match: Literal["same", "taken", "kept"] = "same"
    settings: Literal["same", "taken", "kept"] = "same"
    kept: list[Game | ComputerGame] = field(default_factory=list)
    """Games here that stand where the backup has one that is unfinished."""


def merge(ours: Records, theirs: Records, pack_id: str, replace_programs: bool) -> Work[Merged]:
    merged, ended_here, ended_there = Merged(), _Endings(ours), _Endings(theirs)
    _merge_match(ours, theirs, merged)
    for name in sorted({*ours.names("game/"), *theirs.names("game/")} - {_ROUND}):
        _merge_game(ours, name, theirs.read(name, GAME), ended_here, ended_there, merged)
        yield
    for name in theirs.names("duel/"):
        _merge_computer_game(
            ours, name, theirs.read(name, COMPUTER_GAME), ended_here, ended_there, merged
        )
    yield
    _merge_results(ours, theirs, pack_id, merged)
    yield
    _merge_recent(ours, theirs, merged)
    _merge_preferences(ours, theirs, merged)
    _merge_lessons(ours, theirs, merged)
    _merge_programs(ours, theirs, replace_programs, merged)
    return merged


class _Endings:
    """Which games one device knows to be finished."""

    def __init__(self, records: Records) -> None:
        self.games = {finished.game.id: finished.game for finished in recent_games(records)}
        self._results = Results(records)

    def include(self, game: Game) -> bool:
        result = self._results.get(game.result_id)
        return game.id in self.games or bool(result and result.end != "open")


def _merge_game(
    ours: Records, name: str, game: Game | None, here: _Endings, there: _Endings, merged: Merged
) -> None:
    mine = ours.read(name, GAME)
    if mine and not mine.is_over and not mine.is_untouched and there.include(mine):
        # Playing on would give one game two endings.
        if mine := there.games.get(mine.id):
            ours.write(name, GAME, mine)
        else:
            ours.delete(name, GAME)
    if not game or game.is_untouched:
        return
    is_wanted = not game.is_over and not here.include(game)
    if (is_wanted or (game.is_over and game.id not in here.games)) and _gives_way(mine, game):
        ours.write(name, GAME, game)
        merged.unfinished += is_wanted
    elif is_wanted and mine and not _continues(mine, game):
        merged.kept.append(mine)


def _gives_way(mine: Game | None, theirs: Game) -> bool:
    """Nothing is lost by replacing an untouched game, a finished one, or an earlier copy."""
    if not mine or mine.is_untouched:
        return True
    if mine.id == theirs.id:
        return _continues(theirs, mine) and not _continues(mine, theirs)
    return mine.is_over and not theirs.is_over and (mine.secret != theirs.secret or not mine.secret)


def _continues(later: Game, earlier: Game) -> bool:
    """Hints are only counted, since asking again can reword or reorder the latest."""
    moves, first = ([m for m in game.moves if not isinstance(m, Hint)] for game in (later, earlier))
    has_the_hints = len(later.hints) >= len(earlier.hints)
    return later.id == earlier.id and has_the_hints and moves[: len(first)] == first


def _merge_computer_game(
    ours: Records,
    name: str,
    game: ComputerGame | None,
    here: _Endings,
    there: _Endings,
    merged: Merged,
) -> None:
    mine = ours.read(name, COMPUTER_GAME)
    if mine and not mine.is_over and mine.id in there.games:
        ours.delete(name, COMPUTER_GAME)
        mine = None
    if not game or game.keeping == "undecided" or game.id in here.games:
        return
    if mine and mine.id == game.id:
        gives_way = mine.turn < game.turn
    else:
        is_spent = not mine or mine.keeping == "undecided" or mine.id in here.games
        gives_way = not mine or (is_spent and not game.is_over)
    if gives_way:
        ours.write(name, COMPUTER_GAME, game)
        merged.unfinished += not game.is_over
    elif mine and mine.id != game.id and not game.is_over:
        merged.kept.append(mine)


def _merge_results(ours: Records, theirs: Records, pack_id: str, merged: Merged) -> None:
    known = Results(ours).by_id()
    news = {
        game: outcome
        for game, outcome in Results(theirs).by_id().items()
        if game not in known or furthest(known[game], outcome) != known[game]
    }
    if news:
        pack_results(ours, pack_id, news)
    merged.results = len(news)


def _merge_recent(ours: Records, theirs: Records, merged: Merged) -> None:
    """As with results, of two endings to one game the win is kept."""
    known, offered = {f.game.id: f.game for f in recent_games(ours)}, set()
    for finished in recent_games(theirs):
        game = finished.game
        if game.id not in known or game.is_won > known[game.id].is_won:
            forget_recent(ours, game.id)
            keep_recent(ours, finished)
            offered.add(game.id)
    merged.reviewable = len(offered & {finished.game.id for finished in recent_games(ours)})
    merged.too_old = len(offered) - merged.reviewable


def _merge_preferences(ours: Records, theirs: Records, merged: Merged) -> None:
    settings, mine = theirs.read("settings", SETTINGS), ours.read("settings", SETTINGS)
    if settings and not mine:
        ours.write("settings", SETTINGS, settings)
    if settings and settings != mine:
        merged.settings = "kept" if mine else "taken"
    if (place := theirs.read("place", PLACE)) and not ours.read("place", PLACE):
        ours.write("place", PLACE, place)


def _merge_lessons(ours: Records, theirs: Records, merged: Merged) -> None:
    mine = ours.read("lessons", PROGRESS)
    if progress := theirs.read("lessons", PROGRESS):
        done = {*progress.done, *(mine.done if mine else ())}
        merged.lessons = len(done - set(mine.done if mine else ()))
        ours.write("lessons", PROGRESS, (mine or progress)._replace(done=tuple(sorted(done))))


def _merge_programs(ours: Records, theirs: Records, may_replace: bool, merged: Merged) -> None:
    for name in theirs.names("program/"):
        if not (program := theirs.read(name, PROGRAM)):
            continue
        mine = ours.read(name, PROGRAM) or program._replace(text="")
        if program.text not in ("", mine.text):
            if mine.text and not may_replace:
                merged.programs_kept += 1
            else:
                mine = mine._replace(text=program.text)
                merged.programs += 1
        for run in program.best:
            mine = mine.with_run(*run)
        ours.write(name, PROGRAM, mine._replace(is_passed=mine.is_passed or program.is_passed))


def _merge_match(ours: Records, theirs: Records, merged: Merged) -> None:
    """A match and its round's game go together."""
    match, mine = theirs.read("match", MATCH), ours.read("match", MATCH)
    if not match or match == mine:
        return
    merged.match = "kept" if mine else "taken"
    if not mine:
        ours.write("match", MATCH, match)
        if game := theirs.read(_ROUND, GAME):
            ours.write(_ROUND, GAME, game)
