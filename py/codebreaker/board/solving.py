"""Check, in a puzzle. A wrong answer takes no row, and counts as a try."""

from dataclasses import replace

from codebreaker.app.messages import Reply
from codebreaker.app.modes import Context
from codebreaker.board.guessing import mode_of
from codebreaker.board.sentences import objection, row_played
from codebreaker.board.telling_apart import clash
from codebreaker.coach.solutions import deductions
from codebreaker.core.game import Game
from codebreaker.core.position import Position
from codebreaker.core.rules import Code
from codebreaker.core.work import Work
from codebreaker.text.catalogue import _, reason, sentences


def check_answer(context: Context, game: Game, code: Code) -> Work[Reply]:
    mode, fault_in = mode_of(game), clash if game.is_win_in_two else objection
    # A code that even an empty board rules out tells nothing, so it is no try.
    if not game.is_win_in_two and (against_the_rules := objection(Position(game.rules), code)):
        raise against_the_rules
    if refusal := fault_in(game.position, code):
        again = _("You have tried that already.") if code in game.tried else ""
        view, why = mode.save(context, game.with_wrong_try(code)), sentences(again, reason(refusal))
        return Reply(view=view, message=why.parts, refused=True, highlight=refusal.rows)
    if game.grade and not game.needs:
        steps = yield from deductions(game.position, mode.techniques(game))
        game = replace(game, needs=tuple(dict.fromkeys(step.technique for step in steps)))
    view = mode.save(context, game := game.check(code))
    return Reply(view=view, aloud=row_played(game.position), message=view["note"])
