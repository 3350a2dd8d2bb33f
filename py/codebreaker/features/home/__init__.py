"""The home and the path, which sum up the other modes; and Help."""

from codebreaker.app.messages import Command, Reply
from codebreaker.app.modes import Context
from codebreaker.core.work import Work
from codebreaker.features.home.cards import Home
from codebreaker.features.home.chapters import CHAPTERS
from codebreaker.features.home.mornings import on_mornings
from codebreaker.features.home.path import Path
from codebreaker.progress.misses import count_misses, uncounted_games
from codebreaker.text.catalogue import N_, in_context

__all__ = ["CHAPTERS", "MODES", "PAGE_WORDS", "on_mornings"]

MODES = [Home(), Path()]
PAGE_WORDS = {
    "next": in_context("the stop that comes next", "Next"),
    "done": in_context("a stop that is finished", "Done"),
    "path_ticks": N_("Wins without help and puzzles solved at the first try tick lessons too."),
    "stars": N_("Stars: {stars} of 3"),
}


def on_count_misses(context: Context, command: Command) -> Work[Reply]:
    """Look through one more game. The page repeats this while there are any."""
    for finished in uncounted_games(context.records)[:1]:
        yield from count_misses(context.records, finished)
    return Reply()
