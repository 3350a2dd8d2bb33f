"""The path: every stop in its chapter, and the one to do next."""

from typing import TypedDict

from codebreaker.app.messages import Card, Link, Stop, View
from codebreaker.app.modes import Context, Screen
from codebreaker.app.path import stop_at
from codebreaker.board.offers import Offer, offer
from codebreaker.core.route import Route
from codebreaker.features.home.chapters import CHAPTERS
from codebreaker.progress.misses import uncounted_games
from codebreaker.text.catalogue import N_, _


class Chapter(TypedDict):
    title: str
    stops: list[Stop]


class PathPart(TypedDict):
    chapters: list[Chapter]
    next_stop: Stop | None
    onward: Link | None
    """The main button."""
    offer: Offer | None
    has_games_to_count: bool


class PathView(View):
    path: PathPart


class Path(Screen):
    name = "path"
    heading = N_("Learn")

    def view(self, context: Context) -> PathView:
        chapters, lesson = _chapters(context), offer(context.records)
        undone = (stop for each in chapters for stop in each["stops"] if not stop["is_done"])
        first = next(undone, None)
        part = PathPart(
            chapters=chapters,
            next_stop=first,
            onward=lesson or (Link(label=_next(first), route=first["route"]) if first else None),
            offer=lesson,
            has_games_to_count=bool(uncounted_games(context.records)),
        )
        return {**super().view(context), "path": part}

    def card(self, context: Context) -> Card:
        stops = [stop for chapter in _chapters(context) for stop in chapter["stops"]]
        undone = [stop for stop in stops if not stop["is_done"]]
        done = len(stops) - len(undone)
        return Card(
            label=_(self.heading),
            route=self.name,
            detail=_next(undone[0]) if undone else _("Every stop is done"),
            figure=_("{step} of {steps}", step=done, steps=len(stops)),
            share_done=done / len(stops),
        )


def _chapters(context: Context) -> list[Chapter]:
    return [
        Chapter(title=_(title), stops=[stop_at(context, Route.parse(each)) for each in routes])
        for title, routes in CHAPTERS.items()
    ]


def _next(stop: Stop) -> str:
    return _("Next: {stop}", stop=stop["title"])
