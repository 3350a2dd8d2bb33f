"""What an import asks, and what it reports."""

from collections.abc import Callable

from codebreaker.core.computer_game import ComputerGame
from codebreaker.core.game import Game
from codebreaker.lab.exercises import EXERCISES, exercise_named
from codebreaker.lessons import LESSONS, lesson_named
from codebreaker.protocol import Option, ProgramClash
from codebreaker.store.games import RECENT_GAMES
from codebreaker.store.merge.merged import Merged
from codebreaker.store.merge.programs import Clash
from codebreaker.text.catalogue import Text, _, all_of, ngettext, sentences, series
from codebreaker.views.computer import board_name


def clash_view(record: str, clash: Clash) -> ProgramClash:
    options = {"ours": _("Keep mine"), "theirs": _("Take the backup’s")}
    if clash.both:
        options["both"] = _("Keep both")
    return ProgramClash(
        record=record,
        title=_exercise_title(clash.mine.exercise),
        ours=clash.mine.text,
        theirs=clash.other.text,
        options=[Option(value=value, label=label, detail="") for value, label in options.items()],
    )


def report(merged: Merged, title_of: Callable[[Game], str]) -> Text:
    def place(game: Game | ComputerGame) -> str:
        if isinstance(game, Game):
            return title_of(game)
        return series([_("Computer guesses"), board_name(game.level)])

    ended = [
        _("A game that the backup had finished has ended here too: {place}.", place=place(game))
        for game in merged.ended
    ]
    places = [*map(place, merged.kept), *map(_lesson_title, merged.lessons_kept)]
    added, left_out = _added(merged), _left_out(merged, places)
    if added:
        return sentences(_("Added {things}.", things=all_of(added)), *ended, *left_out)
    if ended:
        return sentences(*ended, *left_out)
    if left_out:
        return sentences(_("Nothing was added."), *left_out)
    return _("Nothing was added: you have it all already.")


def _added(merged: Merged) -> list[Text]:
    added = []
    if n := merged.results:
        added.append(ngettext("{n} result for Stats", "{n} results for Stats", n))
    if n := merged.unfinished:
        added.append(ngettext("{n} game to finish", "{n} games to finish", n))
    if n := merged.caught_up:
        added.append(ngettext("moves or notes in {n} game", "moves or notes in {n} games", n))
    if n := len(merged.reviewable):
        added.append(ngettext("{n} game to review", "{n} games to review", n))
    if n := len(merged.finished.difference(merged.reviewable)):
        added.append(ngettext("{n} finished game", "{n} finished games", n))
    if n := merged.lessons_done:
        added.append(ngettext("{n} lesson done", "{n} lessons done", n))
    if n := merged.lessons_begun:
        added.append(ngettext("your place in {n} lesson", "your place in {n} lessons", n))
    if n := merged.programs:
        added.append(ngettext("{n} program", "{n} programs", n))
    if n := merged.lab_results:
        added.append(ngettext("{n} lab result", "{n} lab results", n))
    if merged.is_match_taken:
        added.append(_("a match with a friend"))
    if merged.are_settings_taken:
        added.append(_("your settings"))
    return added


def _left_out(merged: Merged, places: list[str]) -> list[Text]:
    said = [
        _("Kept this device’s game, and not the backup’s, in: {place}.", place=place)
        for place in places
    ]
    if merged.is_match_kept:
        said.append(_("Kept this device’s match with a friend, and not the backup’s."))
    said += [
        _("Kept this device’s program, and not the backup’s, in: {place}.", place=title)
        for title in map(_exercise_title, merged.programs_kept)
    ]
    if merged.are_settings_kept:
        said.append(_("Kept this device’s settings, and not the backup’s."))
    if merged.too_old:
        said.append(
            ngettext(
                "Left out {n} older game, since Review keeps only the last {most}.",
                "Left out {n} older games, since Review keeps only the last {most}.",
                merged.too_old,
                most=RECENT_GAMES,
            )
        )
    return said


def _exercise_title(name: str) -> str:
    return _(exercise_named(name).title) if name in EXERCISES else name


def _lesson_title(name: str) -> str:
    return series([_("Lessons"), _(lesson_named(name).title) if name in LESSONS else name])
