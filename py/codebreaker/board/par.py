"""Par: how the computer fares against the same secret."""

from codebreaker.app.messages import Press, Reply
from codebreaker.app.modes import Context
from codebreaker.board.messages import BoardReply, Par
from codebreaker.board.parts import row_view
from codebreaker.core.game import Game
from codebreaker.core.work import Work
from codebreaker.solver.strategies import play
from codebreaker.text.catalogue import _, ngettext, sentences


def on_par(context: Context, command: Press, game: Game) -> Work[Reply]:
    rows = yield from play("best", game.rules, game.solution)
    needs = ngettext(
        "The computer’s par: {n} guess.",
        "The computer’s par: {n} guesses.",
        len(rows),
    )
    if game.is_won and not game.is_replay and len(game.played) <= len(rows):
        needs = sentences(
            needs, _("You beat it!") if len(game.played) < len(rows) else _("You matched it.")
        )
    return BoardReply(
        par=Par(sentence=needs, rows=[row_view(i, *row) for i, row in enumerate(rows)])
    )
