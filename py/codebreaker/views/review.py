"""Review: a mark for each row, and what opens beneath it."""

from collections.abc import Sequence

from codebreaker.coach.review import Appraisal, Played, key_moment
from codebreaker.core.analysis import analysis_of
from codebreaker.core.game import Game
from codebreaker.core.position import Position
from codebreaker.core.route import lesson_route
from codebreaker.core.rules import Code, Row
from codebreaker.protocol import Link, Review, ReviewRow, Split
from codebreaker.text import review as words
from codebreaker.text.catalogue import _, number
from codebreaker.views.parts import code_view, row_view, secret_label, tile


def review_view(game: Game, title: str, played: Sequence[Played], is_complete: bool) -> Review:
    """`played` covers the first of the rows that did not come with a puzzle."""
    rows = [_given(*turn) for turn in game.turns()[: len(game.given)]]
    rows += [_judged(each, with_luck=game.secret is not None) for each in played]
    is_rated = is_complete and bool(played) and not game.given
    moment = key_moment(played) if is_rated else None
    totals = [
        tile(_("Guesses"), len(played)),
        tile(_("Guesses lost"), number(sum(each.appraisal.lost for each in played), 1)),
    ]
    if game.secret:
        totals.append(tile(_("Luck"), words.luck(sum(each.luck for each in played))))
    return Review(
        title=title,
        secret=code_view(game.solution) | {"label": secret_label(game.solution)},
        rows=rows,
        complete=is_complete,
        totals=totals if is_rated else [],
        moment=words.moment(moment).parts if moment else [],
        moment_row=len(moment.appraisal.before.rows) if moment else None,
    )


def analysis_route(game: Game) -> str:
    """Without its winning row, which would leave nothing to analyse."""
    return str(analysis_of(game.turns()[-1][0] if game.is_won else game.position).route)


def _given(before: Position, row: Row) -> ReviewRow:
    change = _("{before} → {after}", before=before.count, after=before.after(row).count)
    return ReviewRow(
        row=row_view(len(before.rows), *row),
        mark="",
        verdict="",
        tiles=[tile(_("Codes left"), change)],
        why=[],
        splits=[],
        lesson=None,
        can_retry=False,
        analysis=str(analysis_of(before).route),
    )


def _judged(played: Played, with_luck: bool) -> ReviewRow:
    appraisal = played.appraisal
    before, plain = appraisal.before, _given(appraisal.before, played.row)
    tiles = [*plain["tiles"], tile(_("Guesses lost"), number(appraisal.lost, 2))]
    splits = []
    if appraisal.mark != "best" and before.count > 1:
        splits = [
            _split(_("This guess"), before, appraisal.guess),
            _split(_("Better"), before, appraisal.best),
        ]
    if splits and splits[0]["sizes"] == splits[1]["sizes"]:
        splits = splits[1:]
    return plain | {
        "mark": appraisal.mark,
        "verdict": words.verdict(appraisal),
        "tiles": [*tiles, tile(_("Luck"), words.luck(played.luck))] if with_luck else tiles,
        "why": words.why(appraisal).parts,
        "splits": splits,
        "lesson": None if appraisal.is_sound else _lesson(appraisal),
        "can_retry": True,
    }


def _lesson(appraisal: Appraisal) -> Link:
    """On choosing a guess, unless this one used a colour that had scored nothing."""
    before, guess = appraisal.before, appraisal.guess
    name = (
        "could_it_win"
        if before.allows(appraisal.best) and not before.allows(guess)
        else "small_groups"
    )
    if any(not sum(row.answer) and set(row.guess) & set(guess) for row in before.rows):
        name = "nothing_scored"
    return Link(label=_("Take the lesson"), route=str(lesson_route(name)))


def _split(title: str, before: Position, guess: Code) -> Split:
    sizes = sorted(filter(None, before.groups(guess).values()), reverse=True)
    return Split(
        title=title, code=code_view(guess), sizes=sizes, caption=words.split(before, guess)
    )
