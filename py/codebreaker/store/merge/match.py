"""Merging a match. It and the game of its current round go together."""

from typing import get_args

from codebreaker.core.game import Game
from codebreaker.core.match import Match, Stage
from codebreaker.store.games import GAME
from codebreaker.store.matches import MATCH, ROUND, current_round
from codebreaker.store.merge.games import Endings, is_same_game, joined
from codebreaker.store.merge.merged import Merged
from codebreaker.store.records import Records

_STAGES: tuple[Stage, ...] = get_args(Stage)


def merge_match(
    ours: Records, theirs: Records, here: Endings, there: Endings, merged: Merged
) -> None:
    if not (other := theirs.read("match", MATCH)):
        return
    mine, its_round = ours.read("match", MATCH), current_round(theirs, other)
    my_round = mine and current_round(ours, mine)
    if mine and mine.id == other.id:
        if len(mine.points) == len(other.points):
            _join_round(ours, mine, my_round, other, its_round, merged)
        elif _has_played_on(other, mine, my_round, there):
            _take(ours, other, its_round, merged)
        elif not _has_played_on(mine, other, its_round, here):
            merged.is_match_kept = True
    elif not mine:
        _take(ours, other, its_round, merged)
    elif not other.is_decided(its_round) and other.last_game_id not in here.ids:
        if mine.is_decided(my_round):
            _take(ours, other, its_round, merged)
        else:
            merged.is_match_kept = True


def _join_round(
    ours: Records,
    mine: Match,
    my_round: Game | None,
    other: Match,
    its_round: Game | None,
    merged: Merged,
) -> None:
    """Two copies of a match that are in the same round."""
    both = my_round or its_round
    if my_round and its_round:
        both = joined(my_round, its_round) if is_same_game(my_round, its_round) else None
        if not both or (not both.is_over and my_round.notes.clash_with(its_round.notes)):
            merged.is_match_kept = True
    if mine.points != other.points:
        merged.is_match_kept = True
    elif both:
        match = mine._replace(stage=max(mine.stage, other.stage, key=_STAGES.index))
        if (match, both) != (mine, my_round):
            _take(ours, match, both, merged)


def _has_played_on(later: Match, earlier: Match, its_round: Game | None, ended: Endings) -> bool:
    """Whether `later` holds all of `earlier`: its points, and the rows of its current round."""
    rounds = len(earlier.points)
    if len(later.points) <= rounds or later.points[:rounds] != earlier.points:
        return False
    if not its_round or not its_round.played:
        return True
    ending = ended.copy_of(its_round)
    return bool(ending and joined(its_round, ending))


def _take(ours: Records, match: Match, game: Game | None, merged: Merged) -> None:
    ours.write("match", MATCH, match)
    if game:
        ours.write(ROUND, GAME, game)
    else:
        ours.delete(ROUND, GAME)
    merged.is_match_taken = True
