"""Every day and every link has a game record. Those that nobody will miss are dropped."""

from datetime import date

from codebreaker.core.route import Route
from codebreaker.store.games import GAME, game_name
from codebreaker.store.records import Records, name_of

_GAMES_LEFT_ALONE, _GAMES_LOOKED_AT = 30, 6
_DAYS_KEPT_FINISHED, _DAYS_KEPT_UNTOUCHED = 366, 1


def drop_idle_games(records: Records, mode: str, today: date, random_number: int) -> None:
    """Only a few are looked at each time, so the cost stays flat."""
    keys = records.keys(f"{game_name(Route(mode))}/")
    if len(keys) <= _GAMES_LEFT_ALONE:
        return
    for n in range(_GAMES_LOOKED_AT):
        name = name_of(keys[(random_number + n) % len(keys)])
        if (game := records.read(name, GAME)) and not game.is_in_progress:
            age = (today - date.fromisoformat(game.begun)).days
            if age > (_DAYS_KEPT_FINISHED if game.is_over else _DAYS_KEPT_UNTOUCHED):
                records.delete(name, GAME)
