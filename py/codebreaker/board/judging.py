"""An ending's word on each row, and on the play and the luck. The page asks once it has drawn."""

from codebreaker.app.messages import Press, Reply
from codebreaker.app.modes import Context
from codebreaker.board import guess_quality as words
from codebreaker.board.messages import BoardReply, Judgement, RowsWord
from codebreaker.coach.review import appraise_rows
from codebreaker.core.game import Game
from codebreaker.core.work import Work


def on_judge(context: Context, command: Press, game: Game) -> Work[Reply]:
    played = yield from appraise_rows(game, len(game.position.rows))
    luck = words.luck_in_words(sum(each.luck for each in played)) if game.secret else ""
    rows = [
        RowsWord(mark=each.appraisal.mark, word=words.verdict(each.appraisal)) for each in played
    ]
    return BoardReply(judgement=Judgement(rows=rows, play=words.summary(played), luck=luck))
