"""Merging the games that stand on a board: one for each level, day and link."""

from dataclasses import replace

from codebreaker.core.game import AIDS, Game, Hint, Move
from codebreaker.core.work import Work
from codebreaker.store.games import GAME, recent_games
from codebreaker.store.matches import ROUND
from codebreaker.store.merge.merged import Merged
from codebreaker.store.records import Records
from codebreaker.store.results import Results


class Endings:
    """Which games one device knows to be finished."""

    def __init__(self, records: Records) -> None:
        self.games = [finished.game for finished in recent_games(records)]
        self.ids = {game.id for game in self.games}
        self._results = Results(records)

    def copy_of(self, game: Game) -> Game | None:
        return next((other for other in self.games if is_same_game(game, other)), None)

    def include(self, game: Game) -> bool:
        """A result outlasts the game's own record."""
        result = self._results.get(game.result_id)
        return bool(self.copy_of(game) or (result and result.end != "open"))


def merge_games(
    ours: Records, theirs: Records, here: Endings, there: Endings, merged: Merged
) -> Work[None]:
    for name in sorted({*ours.names("game/"), *theirs.names("game/")} - {ROUND}):
        mine, other = ours.read(name, GAME), theirs.read(name, GAME)
        if other and other.is_untouched:
            other = None
        if mine and mine.is_in_progress:
            mine = _game_in_progress_after(mine, other, here, there, merged)
        elif other and _takes_the_place_of(mine, other, here, merged):
            mine = other
        if mine:
            ours.write(name, GAME, mine)
        else:
            ours.delete(name, GAME)
        yield


def _game_in_progress_after(
    mine: Game, other: Game | None, here: Endings, there: Endings, merged: Merged
) -> Game | None:
    """What stands on a board where a game is in progress here."""
    if other and is_same_game(mine, other):
        return _with_news_from(other, mine, merged)
    if there.include(mine):
        # Playing on would give one game two endings.
        if ending := there.copy_of(mine):
            ended = _with_news_from(ending, mine, merged)
        else:
            ended = None
            merged.ended.append(mine)
        if ended is not mine:
            return other if other and _takes_the_place_of(ended, other, here, merged) else ended
    elif other and other.is_in_progress and not here.include(other):
        merged.kept.append(mine)
    return mine


def _with_news_from(copy: Game, mine: Game, merged: Merged) -> Game:
    if not (both := joined(mine, copy)):
        merged.kept.append(mine)
        return mine
    if both.is_over:
        merged.ended.append(mine)
        return both
    merged.in_play.add(both.result_id)
    merged.caught_up += both != mine
    if mine.notes.clash_with(copy.notes):
        merged.kept.append(mine)
    return both


def _takes_the_place_of(mine: Game | None, other: Game, here: Endings, merged: Merged) -> bool:
    """Whether the backup's game goes on a board that is empty, untouched or finished here."""
    is_free = not mine or mine.is_untouched
    if other.is_over:
        is_taken = is_free and other.id not in here.ids
        if is_taken:
            merged.finished.add(other.id)
        return is_taken
    if here.include(other) or (mine and mine.is_over and is_same_game(mine, other)):
        return False
    if mine and mine.is_over and mine.secret and mine.secret == other.secret:
        # A link or a day that is finished here is not opened for another attempt.
        merged.kept.append(mine)
        return False
    merged.unfinished += 1
    merged.in_play.add(other.result_id)
    return True


def is_same_game(one: Game, other: Game) -> bool:
    """Two devices that play a day's code on its day share a result id, and so a game."""
    shares_an_id = one.id == other.id or one.result_id == other.result_id
    return shares_an_id and (one.rules, one.secret, one.given) == (
        other.rules,
        other.secret,
        other.given,
    )


def joined(mine: Game, copy: Game) -> Game | None:
    """Two copies of a game as one. None if each has a row or a reveal that the other lacks."""
    behind, ahead = (
        (mine, copy) if len(board_moves(mine)) < len(board_moves(copy)) else (copy, mine)
    )
    shared = board_moves(behind)
    if board_moves(ahead)[: len(shared)] != shared:
        return None
    # Over the rows that both have played, the copy with more hints gives the moves.
    (my_start, my_rest), (its_start, its_rest) = (_cut(each, len(shared)) for each in (mine, copy))
    start = max(my_start, its_start, key=_useful_hints)
    return replace(
        ahead,
        moves=start + my_rest + its_rest,
        notes=mine.notes.joined(copy.notes),
        aids=tuple(aid for aid in AIDS if aid in mine.aids + copy.aids),
    )


def board_moves(game: Game) -> list[Move]:
    return [move for move in game.moves if not isinstance(move, Hint)]


def _cut(game: Game, count: int) -> tuple[tuple[Move, ...], tuple[Move, ...]]:
    """The first `count` board moves with the hints among and after them, and then the rest."""
    places = [i for i, move in enumerate(game.moves) if not isinstance(move, Hint)]
    end = places[count] if count < len(places) else len(game.moves)
    return game.moves[:end], game.moves[end:]


def _useful_hints(moves: tuple[Move, ...]) -> int:
    return sum(isinstance(move, Hint) and move.is_useful for move in moves)
