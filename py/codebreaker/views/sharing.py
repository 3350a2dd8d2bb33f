"""Texts to pass on: a result, or an invitation to a game."""

from codebreaker.core.game import Game
from codebreaker.protocol import Share
from codebreaker.store.short_codes import Shared, short_code
from codebreaker.text.catalogue import N_, _, all_of, ngettext

_AIDS = {"codes_left": N_("Codes left"), "warn": N_("Warn me")}


def invitation(site: str, shared: Shared) -> Share:
    code = short_code(shared)
    route = f"shared/{code}"
    if shared.given:
        text = "\n".join([_("Can you solve this Code Breaker puzzle?"), f"{site}#/{route}"])
        return Share(title=_("Send this puzzle"), text=text, code="", route=route)
    text = "\n".join([_("Can you break my code?"), f"{site}#/{route}"])
    return Share(title=_("Challenge a friend"), text=text, code=code, route=route)


def result(site: str, game: Game, title: str) -> Share:
    """The answers without the guesses, so that nothing is spoiled."""
    aids = [ngettext("{n} hint", "{n} hints", game.hints_used)] * bool(game.hints_used)
    aids += [_("a revealed peg")] * bool(game.position.reveal)
    aids += [_(_AIDS[aid]) for aid in game.aids]
    rows = f"{len(game.played) if game.is_won else 'X'}/{game.rules.rows}"
    lines = [
        _("Code Breaker: {title}", title=title),
        _("{rows}, with {aids}", rows=rows, aids=all_of(aids))
        if aids
        else _("{rows}, with no aids", rows=rows),
        *(("●" * e + "○" * p).ljust(game.rules.pegs, "·") for _guess, (e, p) in game.played),
        f"{site}#/{game.route}",
    ]
    return Share(title=_("Share your result"), text="\n".join(lines), code="", route="")
