"""Texts to pass on: a result, or an invitation to a game."""

from codebreaker.core.game import Game
from codebreaker.protocol import Share
from codebreaker.store.short_codes import Shared, short_code
from codebreaker.text.catalogue import _, all_of
from codebreaker.text.game import aids_used


def invitation(site: str, shared: Shared) -> Share:
    code = short_code(shared)
    route = f"shared/{code}"
    link = f"{site}#/{route}"
    if shared.given:
        text = "\n".join([_("Can you solve this Code Breaker puzzle?"), link])
        return Share(title=_("Send this puzzle"), text=text, code="", route=route, link=link)
    text = "\n".join([_("Can you break my code?"), link])
    return Share(title=_("Challenge a friend"), text=text, code=code, route=route, link=link)


def result(site: str, game: Game, title: str) -> Share:
    """The answers without the guesses, so that nothing is spoiled."""
    aids = aids_used(game)
    rows = f"{len(game.played) if game.is_won else 'X'}/{game.rules.rows}"
    lines = [
        _("Code Breaker: {title}", title=title),
        _("{rows}, with {aids}", rows=rows, aids=all_of(aids))
        if aids
        else _("{rows}, with no aids", rows=rows),
        *([_("This was a replay.")] if game.is_replay else []),
        *(("●" * e + "○" * p).ljust(game.rules.pegs, "·") for _guess, (e, p) in game.played),
        f"{site}#/{game.route}",
    ]
    return Share(title=_("Share your result"), text="\n".join(lines), code="", route="", link="")
