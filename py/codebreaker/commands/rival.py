"""You against the computer: how `best` fares against the same secret."""

from codebreaker.modes import load_game
from codebreaker.modes.base import Context
from codebreaker.modes.views import row_view
from codebreaker.protocol import Press, Reply, Rival
from codebreaker.rules import Refusal
from codebreaker.solver.strategies import best, play
from codebreaker.words import counted
from codebreaker.work import Work


def on_rival(context: Context, command: Press) -> Work[Reply]:
    game = load_game(context, command["at"])
    if not game.is_over:
        raise Refusal("Finish the game first.")
    rows = yield from play(best, game.rules, game.solution)
    sentence = f"The computer needs {counted(len(rows), 'guess')} for this secret."
    if game.is_won and len(game.played) <= len(rows):
        sentence += " You beat it!" if len(game.played) < len(rows) else " You matched it."
    return Reply(rival=Rival(sentence=sentence, rows=[row_view(i, *r) for i, r in enumerate(rows)]))
