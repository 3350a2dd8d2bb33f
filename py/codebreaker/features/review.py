"""Review: what each guess of a finished game was worth, and playing it again from any row."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from codebreaker.app.messages import Command, Link, Press, Question, Reply, Tile
from codebreaker.app.modes import Context, full_title
from codebreaker.board import guess_quality as words
from codebreaker.board.guessing import GuessingMode, new_game
from codebreaker.board.input import finished_game
from codebreaker.board.links import analysis_route, lesson_route, own_lesson_route
from codebreaker.board.messages import AboutRecord, RowView
from codebreaker.board.offers import Offer, offer
from codebreaker.board.parts import code_view, repeats_tile, row_view, secret_label, tile
from codebreaker.board.view import Description
from codebreaker.coach.difficulty import TELLING_APART
from codebreaker.coach.misses import missed_step
from codebreaker.coach.review import Appraisal, Played, appraise_rows, key_moment
from codebreaker.core.game import Game
from codebreaker.core.position import Position
from codebreaker.core.route import Route
from codebreaker.core.rules import Code, Refusal, Reveal, Row
from codebreaker.core.work import Work
from codebreaker.progress.misses import count_misses, uncounted_games
from codebreaker.solver.strategies import play
from codebreaker.store.games import GAME, game_name
from codebreaker.text import names
from codebreaker.text.catalogue import N_, Words, _, ngettext, number

PAGE_WORDS = {
    "looking": N_("Looking at each row…"),
    "groups_key": N_("Each block is a group: the codes that would give one answer."),
}
_ROUTE = Route("practice")


class Split(TypedDict):
    """How one guess divides the codes left."""

    title: str
    code: RowView
    sizes: list[int]
    caption: str


class ReviewRow(TypedDict):
    mark: Literal["", "best", "good", "slip", "mistake", "wasted"]
    """Empty for a row that came with a puzzle."""
    verdict: str
    title: str
    why: Words
    better: Words
    tiles: list[Tile]
    in_numbers: str
    splits: list[Split]
    lesson: Link | None
    can_retry: bool
    analysis: str


class Review(TypedDict):
    title: str
    secret: RowView
    played: list[RowView]
    rows: list[ReviewRow]
    """Those that have been judged so far."""
    complete: bool
    summary: str
    luck: str
    totals: list[Tile]
    moment_row: int
    """The row to open on."""


class AboutRow(AboutRecord):
    """`review` covers the rows before `row`; `retry` starts again at it."""

    row: int
    confirmed: NotRequired[bool]


class Par(TypedDict):
    """The computer's game against the same secret."""

    sentence: str
    secret: str
    rows: list[RowView]


class ReviewReply(Reply, total=False):
    par: Par
    review: Review
    offer: Offer | None


def on_review(context: Context, command: AboutRow) -> Work[Reply]:
    """The page asks again with one more row until the review is complete."""
    game = finished_game(context, command)
    played = yield from appraise_rows(game, command["row"])
    review = _review(game, played, command["row"] >= len(game.position.rows))
    for each in played:
        row = review["rows"][len(each.appraisal.before.rows)]
        sure_win = None if each.has_won else each.appraisal.missed_sure_win
        if sure_win:
            row["better"] = words.sure_win(each.appraisal.before, sure_win).parts
        if sure_win or not each.appraisal.is_sound:
            row["lesson"] = yield from _lesson(game, each.appraisal)
    return ReviewReply(review=review)


def on_par(context: Context, command: AboutRecord) -> Work[Reply]:
    game = finished_game(context, command)
    rows = yield from play("best", game.rules, game.solution)
    shown = [row_view(index, *row) for index, row in enumerate(rows)]
    sentence = _against_the_computer(game, len(rows))
    return ReviewReply(par=Par(sentence=sentence, secret=game.solution, rows=shown))


def _against_the_computer(game: Game, par: int) -> str:
    if game.is_replay or not game.is_won or len(game.played) > par:
        return ngettext("The computer needs {n} guess.", "The computer needs {n} guesses.", par)
    if len(game.played) == par:
        return _("As quick as the computer.")
    return _("Quicker than the computer’s {guesses}!", guesses=par)


def on_offer(context: Context, command: Command) -> Work[Reply]:
    """A lesson on what the player keeps missing. It can take a while, so it is asked for last."""
    for finished in uncounted_games(context.records):
        yield from count_misses(context.records, finished)
    return ReviewReply(offer=offer(context.records))


def _review(game: Game, played: Sequence[Played], is_complete: bool) -> Review:
    """`played` covers the first of the rows that did not come with a puzzle."""
    is_rated = is_complete and bool(played) and not game.given
    has_luck, moment = game.secret is not None, key_moment(played) if is_rated else None
    rows = [_given(*turn) for turn in game.turns()[: len(game.given)]]
    rows += [_judged(each, has_luck, mattered_most=each is moment) for each in played]
    luck = sum(each.luck for each in played)
    totals = [
        tile(_("Guesses"), len(played)),
        tile(_("Guesses lost"), number(sum(each.appraisal.lost for each in played), 1)),
    ]
    if has_luck:
        totals.append(tile(_("Luck"), words.luck(luck)))
    return Review(
        title=full_title(game),
        secret=code_view(game.solution) | {"label": secret_label(game.solution)},
        played=[row_view(index, *row) for index, row in enumerate(game.position.rows)],
        rows=rows,
        complete=is_complete,
        summary=words.summary(played) if is_rated else "",
        luck=words.luck_in_words(luck) if is_rated and has_luck else "",
        totals=totals if is_rated else [],
        moment_row=len(moment.appraisal.before.rows) if moment else len(rows) - 1,
    )


def _given(before: Position, row: Row) -> ReviewRow:
    change = _("{before} → {after}", before=before.count, after=before.after(row).count)
    return ReviewRow(
        mark="",
        verdict="",
        title=_("Row {row}", row=names.row(len(before.rows))),
        why=_("This row came with the puzzle.").parts,
        better=[],
        tiles=[tile(_("Codes left"), change)],
        in_numbers="",
        splits=[],
        lesson=None,
        can_retry=False,
        analysis=str(analysis_route(before)),
    )


def _judged(played: Played, has_luck: bool, mattered_most: bool) -> ReviewRow:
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
    moment = _("Row {row} mattered most", row=names.row(len(before.rows)))
    return plain | {
        "mark": appraisal.mark,
        "verdict": words.verdict(appraisal),
        "title": moment if mattered_most else plain["title"],
        "why": words.why(played, mattered_most).parts,
        "better": words.better(appraisal).parts,
        "tiles": [*tiles, tile(_("Luck"), words.luck(played.luck))] if has_luck else tiles,
        "in_numbers": words.in_numbers(appraisal),
        "splits": splits,
        "can_retry": True,
    }


def _lesson(game: Game, appraisal: Appraisal) -> Work[Link]:
    """On the technique that would have ruled the guess out, or else on choosing a guess."""
    before, guess = appraisal.before, appraisal.guess
    if not appraisal.is_sound and (step := (yield from missed_step(before, guess))):
        route = own_lesson_route(step.technique, game, len(before.rows))
    elif appraisal.missed_sure_win:
        route = lesson_route(TELLING_APART, "afresh")
    elif before.allows(appraisal.best) and not before.allows(guess):
        route = lesson_route("could_it_win", "afresh")
    else:
        route = lesson_route("small_groups", "afresh")
    return Link(label=_("Learn this"), route=str(route))


def _split(title: str, before: Position, guess: Code) -> Split:
    sizes = sorted(filter(None, before.groups(guess).values()), reverse=True)
    return Split(
        title=title, code=code_view(guess), sizes=sizes, caption=words.split(before, guess)
    )


def on_retry(context: Context, command: AboutRow) -> Reply:
    practice = _replay_from(context, finished_game(context, command), command["row"])
    last = context.records.read(game_name(practice.route), GAME)
    if last and last.is_in_progress and not command.get("confirmed"):
        question = Question(
            question=_("Replace your practice?"),
            consequence=_("You are in the middle of another practice game, which will end."),
            verb=_("Replace"),
        )
        return Reply(confirm=question)
    Practice().begin(context, practice)
    return Reply(go=str(practice.route))


def _replay_from(context: Context, game: Game, row: int) -> Game:
    """`game` as it stood just before `row`, counted from zero, was played."""
    if not len(game.given) <= row < len(game.position.rows):
        raise Refusal("That is not a row that you played.")
    moves = [move for move in game.moves if isinstance(move, Row | Reveal)]
    kept = moves[: moves.index(game.position.rows[row])]
    fresh = new_game(context, _ROUTE, game.rules, game.secret)
    return replace(fresh, given=game.given, moves=tuple(kept), inherited=len(kept), is_replay=True)


class Practice(GuessingMode):
    """A finished game played again from one of its rows, uncounted: `practice`."""

    name = "practice"
    examples = ("",)
    has_one_game = True
    deals_again = None

    def deal(self, context: Context, route: Route, last: Game | None) -> Game:
        raise Refusal("To practise, open Review after a game and choose a row to try again from.")

    def title(self, game: Game) -> str:
        return _("Practice")

    def describe(self, context: Context, game: Game) -> Description:
        preface = _("Same secret, and it does not count in your stats.")
        if game.secret is None:
            preface = _("The same devious codemaker, and it does not count in your stats.")
        return Description(
            self.title(game),
            tiles=[repeats_tile(game.rules)],
            preface="" if game.is_over else preface,
            go_on=_("Play Classic"),
        )

    def extra_actions(self, game: Game) -> list[str]:
        return ["go_on"] if game.is_over else []

    def on_go_on(self, context: Context, command: Press, game: Game) -> Reply:
        return Reply(go="play")


MODES = [Practice()]
