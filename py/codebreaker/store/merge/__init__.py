"""Merge a backup's records into this device's. Play that cannot be taken is left out, and named."""

from collections.abc import Mapping

from codebreaker.core.work import Work
from codebreaker.protocol import ProgramChoice
from codebreaker.store.merge.computer import merge_computer_games
from codebreaker.store.merge.games import Endings, merge_games
from codebreaker.store.merge.history import merge_recent_games, merge_results
from codebreaker.store.merge.lessons import merge_lessons
from codebreaker.store.merge.match import merge_match
from codebreaker.store.merge.merged import Merged
from codebreaker.store.merge.programs import merge_programs
from codebreaker.store.preferences import PLACE, SETTINGS
from codebreaker.store.records import Records


def merge(
    ours: Records, theirs: Records, pack_id: str, choices: Mapping[str, ProgramChoice]
) -> Work[Merged]:
    merged, ended_here, ended_there = Merged(), Endings(ours), Endings(theirs)
    merge_match(ours, theirs, ended_here, ended_there, merged)
    yield from merge_games(ours, theirs, ended_here, ended_there, merged)
    merge_computer_games(ours, theirs, ended_here, ended_there, merged)
    yield
    merge_results(ours, theirs, pack_id, merged)
    yield
    merge_recent_games(ours, theirs, merged)
    merge_lessons(ours, theirs, merged)
    merge_programs(ours, theirs, choices, merged)
    _merge_preferences(ours, theirs, merged)
    return merged


def _merge_preferences(ours: Records, theirs: Records, merged: Merged) -> None:
    settings, mine = theirs.read("settings", SETTINGS), ours.read("settings", SETTINGS)
    if settings and not mine:
        ours.write("settings", SETTINGS, settings)
        merged.are_settings_taken = True
    elif settings and settings != mine:
        merged.are_settings_kept = True
    if (place := theirs.read("place", PLACE)) and not ours.read("place", PLACE):
        ours.write("place", PLACE, place)
