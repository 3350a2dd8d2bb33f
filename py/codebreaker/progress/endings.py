"""For a merge: the games that one side knew to be finished before it began."""

from functools import lru_cache

from codebreaker.core.game import Game
from codebreaker.progress.recent import recent_games
from codebreaker.progress.results import Results
from codebreaker.store.merging import Merging, is_same_game
from codebreaker.store.records import Records


class Endings:
    def __init__(self, records: Records) -> None:
        self.games = [finished.game for finished in recent_games(records)]
        self.ids = {game.id for game in self.games}
        self._results = Results(records)

    def copy_of(self, game: Game) -> Game | None:
        return next((other for other in self.games if is_same_game(game, other)), None)

    def include(self, game: Game) -> bool:
        """A result outlasts the game's own record."""
        return bool(self.copy_of(game)) or self._results.ending_of(game.result_id) != "open"


_endings_in = lru_cache(maxsize=2)(Endings)


def ended_here(merging: Merging) -> Endings:
    return _endings_in(merging.ours_before)


def ended_there(merging: Merging) -> Endings:
    return _endings_in(merging.theirs)
