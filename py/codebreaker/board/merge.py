"""How a backup is merged into the games that stand on a board: one for each level, day and link."""

from codebreaker.app.modes import full_title
from codebreaker.core.game import Game
from codebreaker.core.work import Work
from codebreaker.progress.endings import ended_here, ended_there
from codebreaker.store.drafts import DRAFT, Draft, draft_in, draft_name, has_play
from codebreaker.store.games import GAME, game_names
from codebreaker.store.merging import Merging, is_same_game, joined
from codebreaker.store.records import Records


def merge_games(merging: Merging, mode: str) -> Work[None]:
    ours, theirs = merging.ours, merging.theirs
    for name in sorted({*game_names(ours, mode), *game_names(theirs, mode)}):
        mine, other = ours.read(name, GAME), theirs.read(name, GAME)
        if game := _game_to_have(merging, mine, other):
            ours.write(name, GAME, game)
            _merge_draft(merging, game, mine, other)
        else:
            ours.delete(name, GAME)
        yield


def _merge_draft(merging: Merging, game: Game, mine: Game | None, other: Game | None) -> None:
    """The pegs that either copy of `game` had in its draft row, and ours if both had some."""

    def pegs_in(records: Records, copy: Game | None) -> str:
        draft = copy and is_same_game(copy, game) and draft_in(records, copy)
        return draft.pegs if draft and not game.is_over and not game.repetition(draft.pegs) else ""

    our_pegs, their_pegs = pegs_in(merging.ours, mine), pegs_in(merging.theirs, other)
    if (pegs := our_pegs or their_pegs) and not draft_in(merging.ours, game):
        merging.ours.write(draft_name(game.route), DRAFT, Draft(game.id, len(game.played), pegs))
    merging.count_draft(our_pegs, their_pegs)


def _game_to_have(merging: Merging, mine: Game | None, other: Game | None) -> Game | None:
    """What stands on one board after the merge. `other` is what stands there in the backup."""
    if other and not has_play(merging.theirs, other):
        other = None
    if mine and mine.is_in_progress:
        if other and is_same_game(mine, other):
            return _with_news_from(merging, other, mine)
        mine = _after_its_ending_there(merging, mine)
    if other and _is_taken(merging, other, in_place_of=mine):
        return other
    return mine


def _after_its_ending_there(merging: Merging, mine: Game) -> Game | None:
    """A game that the other device has finished ends here too, or it would be played twice."""
    if ending := ended_there(merging).copy_of(mine):
        return _with_news_from(merging, ending, mine)
    if ended_there(merging).include(mine):
        merging.report_ended(full_title(mine))
        return None
    return mine


def _with_news_from(merging: Merging, copy: Game, mine: Game) -> Game:
    both = joined(mine, copy)
    if both and both.is_over:
        merging.report_ended(full_title(mine))
        return both
    if both and both != mine:
        merging.in_play.add(both.result_id)
        merging.games_caught_up += 1
    if not both or mine.notes.clash_with(copy.notes):
        merging.report_kept(full_title(mine))
    return both or mine


def _is_taken(merging: Merging, other: Game, in_place_of: Game | None) -> bool:
    mine = in_place_of if in_place_of and has_play(merging.ours, in_place_of) else None
    if mine and mine.is_untouched and not other.is_untouched and is_same_game(mine, other):
        mine = None
    if other.is_over:
        # It only fills an empty board, so that a day or a link shows as played.
        if mine or other.id in ended_here(merging).ids:
            return False
        merging.finished_games.add(other.id)
        return True
    if ended_here(merging).include(other) or (mine and is_same_game(mine, other)):
        return False
    # A link or a day that is finished here is not opened for another attempt.
    if mine and (not mine.is_over or (mine.secret and mine.secret == other.secret)):
        merging.report_kept(full_title(mine))
        return False
    merging.new_games += 1
    merging.in_play.add(other.result_id)
    return True
