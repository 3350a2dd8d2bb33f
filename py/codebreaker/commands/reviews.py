"""Review, trying again from a row, and rating recent games for the trend in Stats."""

from codebreaker.coach.review import Played, appraise
from codebreaker.commands.stats import stats, unrated_games
from codebreaker.core.game import Game
from codebreaker.core.work import Work
from codebreaker.modes.base import Context, full_title
from codebreaker.modes.practice import MODE as PRACTICE
from codebreaker.modes.practice import replay_from
from codebreaker.protocol import (
    AboutRecord,
    AboutRow,
    Plain,
    Question,
    Reply,
)
from codebreaker.store.games import FINISHED, GAME, game_name
from codebreaker.text.catalogue import _
from codebreaker.views.review import analysis_route, review_view


def on_review(context: Context, command: AboutRow, game: Game) -> Work[Reply]:
    """The page asks again with one more row until the review is complete."""
    played = yield from _appraised(game, command["row"])
    is_complete = command["row"] >= len(game.position.rows)
    return Reply(review=review_view(game, full_title(game), played, is_complete))


def on_analyse(context: Context, command: AboutRecord, game: Game) -> Reply:
    return Reply(go=analysis_route(game))


def on_retry(context: Context, command: AboutRow, game: Game) -> Reply:
    practice = replay_from(context, game, command["row"])
    last = context.records.read(game_name(practice.route), GAME)
    if last and last.is_in_progress and not command.get("confirmed"):
        question = Question(
            question=_("Replace your practice?"),
            consequence=_("You are in the middle of another practice game, which will end."),
            verb=_("Replace"),
        )
        return Reply(confirm=question)
    PRACTICE.begin(context, practice)
    return Reply(go=str(practice.route))


def on_rate(context: Context, command: Plain) -> Work[Reply]:
    """Work out the guesses lost in one more game. The page repeats this while Stats is open."""
    for finished in unrated_games(context)[:1]:
        played = yield from _appraised(finished.game, len(finished.game.position.rows))
        lost = round(100 * sum(each.appraisal.lost for each in played))
        context.records.write(finished.name, FINISHED, finished._replace(lost=lost))
    return Reply(stats=stats(context))


def _appraised(game: Game, rows: int) -> Work[list[Played]]:
    played = []
    for before, row in game.turns()[len(game.given) : rows]:
        played.append(Played((yield from appraise(before, row.guess)), row))
    return played
