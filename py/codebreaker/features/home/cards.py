"""The home: today, the main ways to play, and any other games to carry on."""

from typing import TypedDict

from codebreaker.app.messages import Card, Today, Unfinished, View
from codebreaker.app.modes import Context, Screen, every_mode
from codebreaker.board.offers import Offer, offer
from codebreaker.progress.misses import uncounted_games
from codebreaker.text.catalogue import N_


class HomePart(TypedDict):
    today: Today | None
    cards: list[Card]
    unfinished: list[Unfinished]
    """Those that no card leads to."""
    offer: Offer | None
    has_games_to_count: bool


class HomeView(View):
    home: HomePart


class Home(Screen):
    name = "home"
    heading = N_("Code Breaker")

    def view(self, context: Context) -> HomeView:
        cards = list(filter(None, (mode.card(context) for mode in every_mode())))
        games = [game for mode in every_mode() for game in mode.unfinished(context)]
        part = HomePart(
            today=today_in(context),
            cards=cards,
            unfinished=[each for each in games if all(each["route"] != c["route"] for c in cards)],
            offer=offer(context.records),
            has_games_to_count=bool(uncounted_games(context.records)),
        )
        return {**super().view(context), "home": part}


def today_in(context: Context) -> Today | None:
    """The only part of the home that depends on the date."""
    return next(filter(None, (mode.today(context) for mode in every_mode())), None)
