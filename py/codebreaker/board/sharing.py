"""Share: how a game went, with a link that lets someone else play the same secret."""

from collections.abc import Sequence

from codebreaker.app.messages import Press, Reply
from codebreaker.app.modes import Context, full_title
from codebreaker.board.guessing import mode_of
from codebreaker.board.links import shared_route
from codebreaker.board.messages import BoardReply, Share
from codebreaker.board.sentences import aids_used, victory
from codebreaker.board.short_codes import Shared, short_code
from codebreaker.coach.review import Played, appraise_rows
from codebreaker.core.game import Game
from codebreaker.core.work import Work
from codebreaker.text.catalogue import _, all_of, sentences

# Emoji, since those are all one width in any message, and so the rows line up.
_DOT, _RING, _DASH = "\N{MEDIUM BLACK CIRCLE}", "\N{MEDIUM WHITE CIRCLE}", "\N{HEAVY MINUS SIGN}"
_WRONG, _RIGHT = "\N{CROSS MARK}", "\N{WHITE HEAVY CHECK MARK}"
_MOST_MARKS = 20


def on_share(context: Context, command: Press, game: Game) -> Work[Reply]:
    if mode_of(game).is_the_same_for_everyone:
        link = f"{context.site}#/{game.route}"
        if game.given and not game.is_over:
            return BoardReply(share=_puzzle_invitation(link, route=""))
        streak = mode_of(game).describe(context, game).more
        text = "\n".join(
            filter(None, [*(_puzzles_result(game) if game.given else []), streak, link])
        )
        share = _link_only(_("Share your result"), text, link, route="")
    else:
        # An answer goes back to the sender, who knows the secret and has nothing to beat.
        is_to_beat = game.is_won and not (game.given or game.is_replay or game.to_beat)
        shared = Shared(game.rules, game.solution, game.given)
        share = invitation(context.site, shared, len(game.played) if is_to_beat else 0)
    if not game.given:
        played = yield from appraise_rows(game, len(game.position.rows))
        share["text"] = "\n".join([*_result(game, played), share["text"]])
    return BoardReply(share=share)


def invitation(site: str, shared: Shared, guesses: int = 0) -> Share:
    """`guesses` is how many the sender took, if there is a score to beat."""
    code = short_code(shared)
    route = str(shared_route(code))
    link = f"{site}#/{route}" + (f"/in-{guesses}" if guesses else "")
    if shared.given:
        return _puzzle_invitation(link, route)
    text = "\n".join([_("Can you break my code?"), link])
    about_code = sentences(
        _("Anyone can enter this code on the home screen."),
        _("It has the secret, but only the link has your score to beat.") if guesses else "",
    )
    share = _link_only(_("Challenge a friend"), text, link, link.partition("#/")[2])
    return share | {"code": code, "about_code": about_code, "has_a_score": bool(guesses)}


def _puzzle_invitation(link: str, route: str) -> Share:
    text = "\n".join([_("Can you solve this Code Breaker puzzle?"), link])
    return _link_only(_("Share this puzzle"), text, link, route)


def _link_only(title: str, text: str, link: str, route: str) -> Share:
    return Share(
        title=title, text=text, code="", about_code="", has_a_score=False, route=route, link=link
    )


def _puzzles_result(game: Game) -> list[str]:
    """A mark for each try, and nothing of what was tried."""
    how = victory(game) if game.is_won else _("Gave up")
    tries = _WRONG * min(len(game.tried), _MOST_MARKS) + (_RIGHT if game.is_won else "")
    return [_("Code Breaker: {title}", title=full_title(game)), how, tries if game.tries else ""]


def _result(game: Game, played: Sequence[Played]) -> list[str]:
    """The answers without the guesses, so that nothing is spoiled."""
    aids, good = aids_used(game), sum(each.appraisal.is_sound for each in played)
    rows = f"{len(game.played) if game.is_won else 'X'}/{game.rules.rows}"
    return [
        _("Code Breaker: {title}", title=full_title(game)),
        _("{rows}, with {aids}", rows=rows, aids=all_of(aids))
        if aids
        else _("{rows}, with no help", rows=rows),
        *([_("This was a replay.")] if game.is_replay else []),
        *([_("Good guesses: {some} of {all}", some=good, all=len(played))] if played else []),
        *((_DOT * e + _RING * p).ljust(game.rules.pegs, _DASH) for _guess, (e, p) in game.played),
    ]
