"""The daily code: its game, its streak, its calendar and its shared result."""

from codebreaker.app.modes import Context, full_title
from codebreaker.board.input import finished_game
from codebreaker.board.messages import AboutRecord, BoardReply, Share
from codebreaker.board.sentences import aids_used
from codebreaker.features.daily.game import Daily
from codebreaker.text.catalogue import N_, _, all_of

MODES = [Daily()]
PAGE_WORDS = {
    "next_code": N_("Next code in {hours} h {minutes} min"),
}


def on_share(context: Context, command: AboutRecord) -> BoardReply:
    """The answers without the guesses, so that nothing is spoiled."""
    game = finished_game(context, command)
    aids = aids_used(game)
    rows = f"{len(game.played) if game.is_won else 'X'}/{game.rules.rows}"
    lines = [
        _("Code Breaker: {title}", title=full_title(game)),
        _("{rows}, with {aids}", rows=rows, aids=all_of(aids))
        if aids
        else _("{rows}, with no aids", rows=rows),
        *([_("This was a replay.")] if game.is_replay else []),
        *(("●" * e + "○" * p).ljust(game.rules.pegs, "·") for _guess, (e, p) in game.played),
        f"{context.site}#/{game.route}",
    ]
    share = Share(title=_("Share your result"), text="\n".join(lines), code="", route="", link="")
    return BoardReply(share=share)
