"""The coming days' first screens, which the page keeps so as not to wait for the engine."""

from datetime import timedelta
from typing import TypedDict

from codebreaker.app.dispatch import is_a_morning
from codebreaker.app.features import FEATURES
from codebreaker.app.messages import Command, Reply, View
from codebreaker.app.modes import Context, mode_named
from codebreaker.core.route import Route
from codebreaker.core.work import Work
from codebreaker.features.home.cards import Home, HomeView, today_in

DAYS_AHEAD = 14


class Morning(TypedDict):
    date: str
    views: list[View]
    """The home, and then the board of that day's code."""


class MorningsReply(Reply, total=False):
    mornings: list[Morning]


def on_mornings(context: Context, command: Command) -> Work[Reply]:
    """Nothing is saved."""
    for feature in FEATURES:
        # One at a time, so that a move need not wait for them all.
        feature.load()
        yield
    home, mornings = Home().view(context._replace(records=context.records.copy())), []
    for ahead in range(DAYS_AHEAD + 1):
        yield
        then = context._replace(
            records=context.records.copy(), today=context.today + timedelta(ahead)
        )
        if (yield from is_a_morning(then)):
            today = today_in(then)
            that_day: HomeView = {**home, "home": {**home["home"], "today": today}}
            boards = [(yield from _board(then, today["code"]["route"]))] if today else []
            mornings.append(Morning(date=str(then.today), views=[that_day, *boards]))
    return MorningsReply(mornings=mornings)


def _board(context: Context, address: str) -> Work[View]:
    """It has no id, since the game is dealt only when it is opened."""
    route = Route.parse(address)
    return (yield from mode_named(route.mode).open(context, route)) | {"game": ""}
