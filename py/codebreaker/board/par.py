"""Par: how the computer fares against the same secret."""

from codebreaker.app.messages import Press, Reply
from codebreaker.app.modes import Context
from codebreaker.board.messages import BoardReply, Par
from codebreaker.board.parts import row_view
from codebreaker.core.game import Game
from codebreaker.core.work import Work
from codebreaker.solver.strategies import play
from codebreaker.text.catalogue import _, ngettext


def on_par(context: Context, command: Press, game: Game) -> Work[Reply]:
    rows = yield from play("best", game.rules, game.solution)
    shown = [row_view(index, *row) for index, row in enumerate(rows)]
    return BoardReply(par=Par(sentence=_against_the_computer(game, len(rows)), rows=shown))


def _against_the_computer(game: Game, par: int) -> str:
    if game.is_replay or len(game.played) > par:
        return ngettext("The computer needs {n} guess.", "The computer needs {n} guesses.", par)
    if len(game.played) == par:
        return _("As quick as the computer.")
    return _("Quicker than the computer’s {guesses}!", guesses=par)
