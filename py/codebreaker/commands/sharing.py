"""Sharing a result, sending a game on, and joining one by its short code."""

from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.modes import MODES
from codebreaker.modes.base import Context, full_title
from codebreaker.protocol import (
    AboutRecord,
    Paste,
    Reply,
)
from codebreaker.store.short_codes import Shared, read_short_code, route_in, short_code
from codebreaker.views.sharing import invitation, result


def on_share(context: Context, command: AboutRecord, game: Game) -> Reply:
    return Reply(share=result(context.site, game, full_title(game)))


def on_send(context: Context, command: AboutRecord, game: Game) -> Reply:
    return Reply(share=invitation(context.site, Shared(game.rules, game.solution, game.given)))


on_send_puzzle = on_send


def on_join(context: Context, command: Paste) -> Reply:
    """The box takes a short code or a link to any game, with the rest of its message."""
    route = route_in(command["text"].partition("#/")[2])
    if route.mode not in MODES or route.mode == "shared":
        route = Route("shared", short_code(read_short_code(command["text"])))
    return Reply(go=str(route))
