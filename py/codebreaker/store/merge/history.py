"""Merging what is left of past games: their results, and the recent ones that can be reviewed."""

from codebreaker.store.games import Finished, keep_recent, recent_games
from codebreaker.store.merge.games import board_moves
from codebreaker.store.merge.merged import Merged
from codebreaker.store.records import Records
from codebreaker.store.results import Results, furthest, pack_results


def merge_results(ours: Records, theirs: Records, pack_id: str, merged: Merged) -> None:
    """The result of a game in progress comes only with its game."""
    known = Results(ours).by_id()
    news = {
        game: outcome
        for game, outcome in Results(theirs).by_id().items()
        if outcome.end != "open" or game in merged.in_play
        if game not in known or furthest(known[game], outcome) != known[game]
    }
    if news:
        pack_results(ours, pack_id, news)
    merged.results = len(news)


def merge_recent_games(ours: Records, theirs: Records, merged: Merged) -> None:
    """A game that two devices finished in different ways keeps both of its endings."""
    known = set(map(_ending, recent_games(ours)))
    news = [finished for finished in recent_games(theirs) if _ending(finished) not in known]
    for finished in news:
        while ours.keys(finished.name):
            finished = finished._replace(ended=finished.ended + 1)
        keep_recent(ours, finished)
    kept = recent_games(ours)
    merged.reviewable = [each.game.id for each in kept if _ending(each) not in known]
    merged.too_old = len({*known, *map(_ending, news)} - set(map(_ending, kept)))


def _ending(finished: Finished) -> tuple[object, ...]:
    return finished.game.id, *board_moves(finished.game)
