"""Have each mode merge its own records, merge those that belong to none, and report it all."""

from collections.abc import Iterator

from codebreaker.app.modes import every_mode
from codebreaker.core.game import Game, Move
from codebreaker.core.route import Route
from codebreaker.core.work import Work, as_work
from codebreaker.progress.attempts import merge_attempts
from codebreaker.progress.comebacks import merge_comebacks
from codebreaker.progress.endings import ended_here
from codebreaker.progress.milestones import merge_milestones
from codebreaker.progress.recent import RECENT_GAMES, keep_recent, recent_games
from codebreaker.progress.results import CLEARED, Results, furthest, pack_results
from codebreaker.store.drafts import DRAFT, DRAFTS
from codebreaker.store.games import GAME, game_name
from codebreaker.store.merging import Merging, board_moves
from codebreaker.store.places import PLACE
from codebreaker.store.settings import SAVED_SETTINGS
from codebreaker.text.catalogue import Text, _, all_of, ngettext, sentences


def merge_all(merging: Merging, pack_id: str, unknown: int) -> Work[Text]:
    """`unknown` is how many of the backup's records were of a feature that is not here."""
    for mode in every_mode():
        yield from as_work(mode.merge(merging))
    _merge_other_drafts(merging)
    results = _merge_results(merging, pack_id)
    yield
    merge_attempts(merging)
    merge_comebacks(merging)
    merge_milestones(merging)
    _merge_settings_and_place(merging)
    to_review = _merge_recent_games(merging)
    if merging.drafts_left_out:
        merging.left_out.append(_("Kept this device’s pegs in a row that both had begun to fill."))
    if unknown:
        merging.left_out.append(
            ngettext(
                "Left out {n} record of a kind that this version does not have.",
                "Left out {n} records of kinds that this version does not have.",
                unknown,
            )
        )
    added = [*_games_added(merging, results, to_review), *merging.added]
    rest = [*merging.replaced, *merging.left_out]
    if added:
        return sentences(_("Added {things}.", things=all_of(added)), *rest)
    if not rest:
        return _("Nothing was added: you have it all already.")
    return sentences("" if merging.replaced else _("Nothing was added."), *rest)


def _games_added(merging: Merging, results: int, to_review: list[str]) -> Iterator[Text]:
    if results:
        yield ngettext("{n} result for Stats", "{n} results for Stats", results)
    if n := merging.new_games:
        yield ngettext("{n} game to finish", "{n} games to finish", n)
    if n := merging.games_caught_up:
        yield ngettext("moves or notes in {n} game", "moves or notes in {n} games", n)
    if n := merging.drafts_added:
        yield ngettext("{n} row that was being filled", "{n} rows that were being filled", n)
    if n := len(to_review):
        yield ngettext("{n} game to review", "{n} games to review", n)
    if n := len(merging.finished_games.difference(to_review)):
        yield ngettext("{n} finished game", "{n} finished games", n)


def _merge_other_drafts(merging: Merging) -> None:
    """Those on a board that keeps no game, as in Analyse. A game's draft goes with its game."""
    for name in merging.theirs.keys(DRAFTS):
        other, mine = (each.read_if_whole(name, DRAFT) for each in (merging.theirs, merging.ours))
        route = Route.parse(name.removeprefix(DRAFTS))
        if other and not merging.theirs.read(game_name(route), GAME):
            merging.count_draft(mine.pegs if mine else "", other.pegs)
            merging.ours.write(name, DRAFT, mine or other)


def _merge_results(merging: Merging, pack_id: str) -> int:
    """Returns how many finished games were new. A game in progress brings its own result."""
    known = Results(merging.ours).by_id()
    news = {
        game: outcome
        for game, outcome in Results(merging.theirs).by_id().items()
        if outcome.end != "open" or game in merging.in_play
        if game not in known or furthest(known[game], outcome) != known[game]
    }
    if news:
        pack_results(merging.ours, pack_id, news)
    cleared = {game for game, outcome in news.items() if outcome.mode == CLEARED}
    merging.finished_games |= cleared
    return sum(outcome.end != "open" for outcome in news.values()) - len(cleared)


def _merge_recent_games(merging: Merging) -> list[str]:
    """Returns the ids of those added. A game that was finished in two ways keeps both endings."""
    ours, known = merging.ours, set(map(_ending, ended_here(merging).games))
    news = [each for each in recent_games(merging.theirs) if _ending(each.game) not in known]
    for finished in news:
        while ours.keys(finished.name):
            finished = finished._replace(ended=finished.ended + 1)
        keep_recent(ours, finished)
    kept = [each.game for each in recent_games(ours)]
    if too_old := len(known) + len(news) - len(set(map(_ending, kept))):
        merging.left_out.append(
            ngettext(
                "Left out {n} older game, since Review keeps only the last {most}.",
                "Left out {n} older games, since Review keeps only the last {most}.",
                too_old,
                most=RECENT_GAMES,
            )
        )
    return [game.id for game in kept if _ending(game) not in known]


def _ending(game: Game) -> tuple[str | Move, ...]:
    return game.id, *board_moves(game)


def _merge_settings_and_place(merging: Merging) -> None:
    ours, theirs = merging.ours, merging.theirs
    mine, other = (records.read("settings", SAVED_SETTINGS) for records in (ours, theirs))
    if other and not mine:
        ours.write("settings", SAVED_SETTINGS, other)
        merging.added.append(_("your settings"))
    elif other and other != mine:
        merging.left_out.append(_("Kept this device’s settings, and not the backup’s."))
    if (place := theirs.read("place", PLACE)) and not ours.read("place", PLACE):
        ours.write("place", PLACE, place)
