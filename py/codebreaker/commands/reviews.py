"""Review, trying again from a row, and rating recent games for the skill chart."""

from codebreaker.coach.deduce import walk_through
from codebreaker.coach.review import Appraisal, appraise, average_skill, luck_words, summary
from codebreaker.commands.lookup import finished_game, full_title, is_players_own
from codebreaker.commands.stats import stats, unrated_games
from codebreaker.modes.base import Context
from codebreaker.modes.practice import MODE as PRACTICE
from codebreaker.modes.practice import replay_from
from codebreaker.modes.views import code_view, groups_chart, row_view, tile
from codebreaker.position import Position
from codebreaker.protocol import AboutRow, BestGuess, Plain, Question, Reply, Review, ReviewRow
from codebreaker.rules import Row
from codebreaker.store.games import FINISHED, GAME, game_name
from codebreaker.words import code_words
from codebreaker.work import Work

_MOST_CODES_SHOWN = 8


def on_review(context: Context, command: AboutRow) -> Work[Reply]:
    """The page asks again with one more row until the review is complete."""
    game = finished_game(context, command["record"])
    turns = game.turns()
    review = Review(
        title=full_title(game),
        secret={**code_view(game.solution), "label": f"Secret: {code_words(game.solution)}"},
        rows=[],
        complete=command["row"] >= len(turns),
        summary="",
        steps=[],
    )
    appraisals, with_luck = [], game.secret is not None
    for before, row in turns[: command["row"]]:
        shown = _row(before, row)
        if row not in game.given:
            appraisals.append(appraisal := (yield from appraise(before, row)))
            _add_judgement(shown, appraisal, with_luck)
        review["rows"].append(shown)
    if review["complete"] and game.given:
        steps = yield from walk_through(Position(game.rules, game.given))
        review["summary"] = "Here is one way to work it out."
        review["steps"] = [step.sentence for step in steps]
    elif review["complete"] and appraisals:
        whose = "Your" if is_players_own(game) else "The computer’s"
        review["summary"] = summary(appraisals, whose, with_luck)
    return Reply(review=review)


def on_retry(context: Context, command: AboutRow) -> Reply:
    game = replay_from(context, finished_game(context, command["record"]), command["row"])
    last = context.records.read(game_name(game.route), GAME)
    if last and last.is_in_progress and not command.get("confirmed"):
        consequence = "You are in the middle of another practice game, which will end."
        return Reply(
            confirm=Question(
                question="Replace your practice?", consequence=consequence, verb="Replace"
            )
        )
    PRACTICE.begin(context, game)
    return Reply(go=game.route)


def on_rate(context: Context, _: Plain) -> Work[Reply]:
    """Work out the skill of one more game. The page repeats this while Stats is open."""
    for finished in unrated_games(context)[:1]:
        appraisals = []
        for before, row in finished.game.turns():
            appraisals.append((yield from appraise(before, row)))
        rated = finished._replace(skill=average_skill(appraisals))
        context.records.write(finished.name, FINISHED, rated)
    return Reply(stats=stats(context))


def _row(before: Position, row: Row) -> ReviewRow:
    after = before.after(row)
    few = after.count <= _MOST_CODES_SHOWN and row.answer.exact < before.rules.pegs
    return ReviewRow(
        row=row_view(len(before.rows), *row),
        tiles=[tile("Codes left", f"{before.count:,} → {after.count:,}")],
        sentence="",
        chart=groups_chart("This guess’s groups", before, *row),
        best=None,
        codes=[code_view(code) for code in after.codes()] if few else [],
    )


def _add_judgement(shown: ReviewRow, appraisal: Appraisal, with_luck: bool) -> None:
    shown["sentence"] = appraisal.sentence
    shown["tiles"].append(tile("Skill", f"{appraisal.skill}, {appraisal.rating.lower()}"))
    if with_luck:
        shown["tiles"].append(tile("Luck", luck_words(appraisal.luck)))
    caption = "Best guess" if appraisal.is_exact else "Best found"
    chart = groups_chart(caption, appraisal.before, appraisal.best, None)
    shown["best"] = BestGuess(code=code_view(appraisal.best), chart=chart)
