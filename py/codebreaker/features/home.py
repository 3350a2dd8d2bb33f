"""The home and the path, which sum up the other modes; and Help."""

from typing import TypedDict

from codebreaker.app.messages import Command, Reply, Stop, Today, Turn, Unfinished, View
from codebreaker.app.modes import Context, Mode, every_mode
from codebreaker.board.messages import BoardView
from codebreaker.board.misses import Offer, count_misses, offer, uncounted_games
from codebreaker.board.parts import blank_view
from codebreaker.board.path import CHAPTERS, stop_at
from codebreaker.core.route import Route
from codebreaker.core.rules import DEFAULT_LEVEL, LEVELS
from codebreaker.core.work import Work, at_once
from codebreaker.text.catalogue import N_, _, in_context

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
    next_stop: Stop | None
    next_label: str
    offer: Offer | None
    has_games_to_count: bool


class HomeView(BoardView):
    home: HomePart


class Home(Mode[None]):
    name = "home"
    examples = ("",)
    heading = N_("Code Breaker")

    def open(self, context: Context, route: Route) -> Work[View]:
        view = blank_view(context, Route(self.name), _(self.heading), LEVELS[DEFAULT_LEVEL])
        view["board"] |= {"is_shown": False, "input": "none"}
        whole: HomeView = {**view, "is_resumed": False, "home": _summary(context)}
        return at_once(whole)

    def load(self, context: Context, at: Turn) -> None:
        return None

    def allowed(self, context: Context, state: None) -> list[str]:
        return []


class Path(Home):
    name = "path"
    heading = N_("Your path")


def on_count_misses(context: Context, command: Command) -> Work[Reply]:
    """Look through one more game. The page repeats this while there are any."""
    for finished in uncounted_games(context)[:1]:
        yield from count_misses(context, finished)
    return Reply()


def _summary(context: Context) -> HomePart:
    chapters = [
        Chapter(title=_(title), stops=stops)
        for title, routes in CHAPTERS.items()
        if (stops := [stop for each in routes if (stop := stop_at(context, Route.parse(each)))])
    ]
    stops = [stop for chapter in chapters for stop in chapter["stops"]]
    undone = [stop for stop in stops if not stop["is_done"]]
    return HomePart(
        today=_today(context),
        unfinished=[game for mode in every_mode() for game in mode.unfinished(context)],
        chapters=chapters,
        progress=_("{step} of {steps}", step=len(stops) - len(undone), steps=len(stops)),
        next_stop=undone[0] if undone else None,
        next_label=_("Next: {stop}", stop=undone[0]["title"]) if undone else "",
        offer=offer(context),
        has_games_to_count=bool(uncounted_games(context)),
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
