"""Merging the games in which the computer guesses."""

from codebreaker.core.computer_game import ComputerGame
from codebreaker.store.computer_games import COMPUTER_GAME
from codebreaker.store.merge.games import Endings
from codebreaker.store.merge.merged import Merged
from codebreaker.store.records import Records


def merge_computer_games(
    ours: Records, theirs: Records, here: Endings, there: Endings, merged: Merged
) -> None:
    for name in sorted({*ours.names("duel/"), *theirs.names("duel/")}):
        mine, other = ours.read(name, COMPUTER_GAME), theirs.read(name, COMPUTER_GAME)
        if other and other.keeping == "undecided":
            other = None
        is_a_copy = mine and other and mine.id == other.id
        if mine and not is_a_copy and _was_solved_there(mine, there):
            merged.ended.append(mine)
            ours.delete(name, COMPUTER_GAME)
            mine = None
        if other and _is_taken(other, mine, here, merged):
            ours.write(name, COMPUTER_GAME, other)


def _was_solved_there(mine: ComputerGame, there: Endings) -> bool:
    return not mine.is_over and any(
        game.id == mine.id and game.position.rows[: len(mine.rows)] == mine.rows
        for game in there.games
    )


def _is_taken(
    other: ComputerGame, mine: ComputerGame | None, here: Endings, merged: Merged
) -> bool:
    is_free = not mine or mine.keeping == "undecided"
    if mine and not is_free and mine.id == other.id:
        return _is_further_on(other, mine, merged)
    if other.id in here.ids:
        return False
    if other.is_over:
        if is_free:
            merged.finished.add(other.id)
        return is_free
    if mine and not is_free and not mine.is_over:
        merged.kept.append(mine)
        return False
    merged.unfinished += 1
    return True


def _is_further_on(copy: ComputerGame, mine: ComputerGame, merged: Merged) -> bool:
    if mine.is_over or mine.rows[: len(copy.rows)] == copy.rows:
        return False
    if copy.rows[: len(mine.rows)] != mine.rows:
        merged.kept.append(mine)
        return False
    if copy.is_over:
        merged.ended.append(mine)
    else:
        merged.caught_up += 1
    return True
