"""The home and the path, which sum up the other modes; and Help."""

from typing import TypedDict

from codebreaker.app.messages import Command, Link, Reply, Stop, Today, Unfinished, View
from codebreaker.app.modes import Context, Screen, every_mode
from codebreaker.app.path import stop_at
from codebreaker.board.offers import Offer, offer
from codebreaker.core.route import Route
from codebreaker.core.work import Work
from codebreaker.features.home.chapters import CHAPTERS
from codebreaker.progress.misses import count_misses, uncounted_games
from codebreaker.text.catalogue import N_, _, in_context

__all__ = ["CHAPTERS", "MODES", "PAGE_WORDS"]

PAGE_WORDS = {
    "next": in_context("the stop that comes next", "Next"),
    "done": in_context("a stop that is finished", "Done"),
    "stars": N_("Stars: {stars} of 3"),
}


class Chapter(TypedDict):
    title: str
    stops: list[Stop]


class HomePart(TypedDict):
    today: Today
    unfinished: list[Unfinished]
    chapters: list[Chapter]
    progress: str
    share_done: float
    next_stop: Stop | None
    next_label: str
    onward: Link | None
    """The path's main button."""
    offer: Offer | None
    has_games_to_count: bool


class HomeView(View):
    home: HomePart


class Home(Screen):
    name = "home"
    heading = N_("Code Breaker")

    def view(self, context: Context) -> HomeView:
        return {**super().view(context), "home": _summary(context)}


class Path(Home):
    name = "path"
    heading = N_("Your path")


def on_count_misses(context: Context, command: Command) -> Work[Reply]:
    """Look through one more game. The page repeats this while there are any."""
    for finished in uncounted_games(context.records)[:1]:
        yield from count_misses(context.records, finished)
    return Reply()


def _summary(context: Context) -> HomePart:
    chapters = [
        Chapter(title=_(title), stops=[stop_at(context, Route.parse(each)) for each in routes])
        for title, routes in CHAPTERS.items()
    ]
    stops = [stop for chapter in chapters for stop in chapter["stops"]]
    undone = [stop for stop in stops if not stop["is_done"]]
    done, lesson = len(stops) - len(undone), offer(context.records)
    label = _("Next: {stop}", stop=undone[0]["title"]) if undone else ""
    return HomePart(
        today=_today(context),
        unfinished=[game for mode in every_mode() for game in mode.unfinished(context)],
        chapters=chapters,
        progress=_("{step} of {steps}", step=done, steps=len(stops)),
        share_done=done / len(stops),
        next_stop=undone[0] if undone else None,
        next_label=label,
        onward=lesson or (Link(label=label, route=undone[0]["route"]) if undone else None),
        offer=lesson,
        has_games_to_count=bool(uncounted_games(context.records)),
    )


def _today(context: Context) -> Today:
    """Every mode's part together. Only one game can be the next."""
    whole = Today(streak="", week=[], games=[])
    for part in filter(None, (mode.today(context) for mode in every_mode())):
        whole["streak"] += part["streak"]
        whole["week"] += part["week"]
        whole["games"] += part["games"]
    for game in [each for each in whole["games"] if each["state"] == "next"][1:]:
        game["state"] = "open"
    return whole


MODES = [Home(), Path()]
