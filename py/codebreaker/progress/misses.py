"""The techniques missed in the latest games. They are worked out again if their record is lost."""

from itertools import islice
from typing import NamedTuple, TypeAlias

from codebreaker.coach.misses import SIMPLEST_FIRST, missed_step
from codebreaker.coach.review import appraise
from codebreaker.core.facts import Technique
from codebreaker.core.game import Game
from codebreaker.core.rules import LEVELS, LIMITS, name_of_board
from codebreaker.core.work import Work
from codebreaker.progress.recent import FINISHED, Finished
from codebreaker.store.fields import Json, field, number, typed
from codebreaker.store.format import Format
from codebreaker.store.records import Records

_GAMES_COUNTED = 5
_CLEAN_GAMES_THAT_END_IT = 3

Misses: TypeAlias = dict[str, dict[str, list[int]]]
"""By a recent game's record, each technique missed and the rows in which it was."""


class Missed(NamedTuple):
    technique: Technique
    game: Game
    row: int
    """The first in which it was missed, in the latest game to miss it."""
    missed_in: int
    games: int


def still_missed(records: Records) -> Missed | None:
    """The simplest technique that is still being missed. None too until every game is counted."""
    counted, games = _counted(records), _latest_games(records)
    if any(each.name not in counted for each in games):
        return None
    for technique in SIMPLEST_FIRST:
        rows = [counted[each.name].get(technique, []) for each in games]
        if any(rows[:_CLEAN_GAMES_THAT_END_IT]):
            latest = next(index for index, missed in enumerate(rows) if missed)
            game, missed_in = games[latest].game, sum(map(bool, rows))
            return Missed(technique, game, rows[latest][0], missed_in, len(games))
    return None


def uncounted_games(records: Records) -> list[Finished]:
    return [each for each in _latest_games(records) if each.name not in _counted(records)]


def count_misses(records: Records, finished: Finished) -> Work[None]:
    """Add one game's misses to the record, and drop the games that no longer count."""
    missed: dict[str, list[int]] = {}
    for row, (before, (guess, _answer)) in enumerate(finished.game.turns()):
        step = yield from missed_step(before, guess)
        if step and not (yield from appraise(before, guess)).is_sound:
            missed.setdefault(step.technique, []).append(row)
    counted = _counted(records) | {finished.name: missed}
    latest = [each.name for each in _latest_games(records) if each.name in counted]
    records.write("misses", MISSES, {name: counted[name] for name in latest})


def forgive(records: Records, technique: str) -> None:
    """Its lesson has been finished, so only a later game can bring it up again."""
    if counted := _counted(records):
        rest: Misses = {game: missed | {technique: []} for game, missed in counted.items()}
        records.write("misses", MISSES, rest)


def _counted(records: Records) -> Misses:
    return records.read("misses", MISSES) or {}


def _latest_games(records: Records) -> list[Finished]:
    """Newest first."""
    games = (records.read(name, FINISHED) for name in reversed(records.names("recent/")))
    return list(islice(filter(_could_miss, filter(None, games)), _GAMES_COUNTED))


def _could_miss(finished: Finished) -> bool:
    """A puzzle refuses such guesses, and a custom board can be too large to judge in passing."""
    game = finished.game
    is_on_a_level = name_of_board(game.rules) in LEVELS
    is_guessed_afresh = bool(game.played) and not (game.given or game.is_replay)
    return "lessons" in finished.uses and is_on_a_level and is_guessed_afresh


def _decode(data: Json) -> Misses:
    return {
        record: {name: _rows(rows) for name, rows in typed(missed, dict, "games").items()}
        for record, missed in field(data, "games", dict).items()
    }


def _rows(data: object) -> list[int]:
    return [number(row, max(LIMITS["rows"]), "games") for row in typed(data, list, "games")]


MISSES = Format(_decode, lambda games: {"games": games})
