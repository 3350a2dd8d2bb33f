"""Sharing a result, sending a game on, and joining one by its short code."""

from codebreaker.commands.lookup import finished_game, full_title
from codebreaker.links import Shared, read_short_code, route_in, short_code
from codebreaker.modes import NAMES
from codebreaker.modes.base import Context
from codebreaker.modes.challenge import invitation
from codebreaker.protocol import AboutRecord, Paste, Reply, Share
from codebreaker.rules import Refusal
from codebreaker.words import counted, listed


def on_share(context: Context, command: AboutRecord) -> Reply:
    """The answers without the guesses, so that nothing is spoiled."""
    game = finished_game(context, command["record"])
    aids = [counted(game.hints_used, "hint")] * bool(game.hints_used)
    aids += ["a revealed peg"] * bool(game.position.reveal)
    aids += [{"codes_left": "Codes left", "warn": "Warn me"}[aid] for aid in game.aids]
    lines = [
        f"Code Breaker: {full_title(game)}",
        f"{len(game.played) if game.is_won else 'X'}/{game.rules.rows}, "
        f"with {listed(aids) if aids else 'no aids'}",
        *(("●" * e + "○" * p).ljust(game.rules.pegs, "·") for _, (e, p) in game.played),
        f"{context.site}#/{game.route}",
    ]
    return Reply(share=Share(title="Share your result", text="\n".join(lines), code="", route=""))


def on_send(context: Context, command: AboutRecord) -> Reply:
    game = finished_game(context, command["record"])
    if game.secret is None:
        raise Refusal("The devious codemaker has no secret to share.")
    return Reply(share=invitation(context, Shared(game.rules, game.secret, game.given)))


def on_join(_: Context, command: Paste) -> Reply:
    """The box takes a short code or a link to any game, with the rest of its message."""
    route = route_in(command["text"].partition("#/")[2])
    if route.partition("/")[0] in NAMES and not route.startswith("shared"):
        return Reply(go=route)
    return Reply(go=f"shared/{short_code(read_short_code(command['text']))}")
