"""The guessing in one round of a match: `match`. And the score, shown at every stage."""

from typing import ClassVar

from codebreaker.app.messages import Press, Question, Reply, Tile, Turn, Unfinished, View
from codebreaker.app.modes import Context, Stale, mode_named
from codebreaker.board.guessing import GuessingMode
from codebreaker.board.messages import BoardView
from codebreaker.board.parts import tile
from codebreaker.board.sentences import state_of_play
from codebreaker.board.view import Description
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work
from codebreaker.features.friend.match import Match, points_for
from codebreaker.features.friend.saved import (
    MATCH,
    current_round,
    end_match,
    merge_match,
)
from codebreaker.text.catalogue import Text, _, ngettext, sentences
from codebreaker.text.people import plain_name

_UNFAIR = ("hint", "suggest", "take_hint", "reveal", "share")


class MatchRound(GuessingMode):
    name = "match"
    merge = staticmethod(merge_match)
    formats: ClassVar = {"match": MATCH}
    examples = ("",)
    has_one_game = True
    deals_again = None

    def open(self, context: Context, route: Route) -> Work[View]:
        """Between rounds, this address leads to wherever the match has got to."""
        if _match(context):
            return super().open(context, route)
        return mode_named("friend").open(context, Route("friend"))

    def load(self, context: Context, at: Turn) -> Game:
        if not _match(context):
            raise Stale
        return super().load(context, at)

    def deal(self, context: Context, route: Route, last: Game | None) -> Game:
        raise Refusal("A match’s secret is set by one of its players.")

    def title(self, game: Game) -> str:
        return _("With a friend")

    def unfinished(self, context: Context) -> list[Unfinished]:
        return []

    def allowed(self, context: Context, game: Game) -> list[str]:
        actions = [action for action in super().allowed(context, game) if action not in _UNFAIR]
        return [*actions, "go_on" if game.is_over else "restart"]

    def describe(self, context: Context, game: Game) -> Description:
        match = _match(context)
        assert match
        turn = _("Your turn, {name}.", name=name_of(match, 1 - match.setter))
        return Description(
            self.title(game),
            tiles=score_tiles(match, game),
            preface="" if game.moves else turn,
            note=_result(match, game) if game.is_over else "",
            questions={"restart": end_question(), "give_up": give_up_question(match, game)},
            go_on=_("New match") if match.is_in_its_last_round else _("Next round"),
            headline=_verdict(match, game) or _found(match, game),
            lines=[_scored(match, game)],
        )

    def view(self, context: Context, game: Game) -> BoardView:
        match, view = _match(context), super().view(context, game)
        view["wakes_to_home"] = bool(game.is_over and match and match.is_in_its_last_round)
        return view

    def on_go_on(self, context: Context, command: Press, game: Game) -> Reply:
        match = _match(context)
        assert match
        if not match.is_in_its_last_round:
            points = (*match.points, points_for(game))
            context.records.write("match", MATCH, match._replace(points=points, stage="setting"))
        return Reply(go=f"friend/{match.level}")

    def on_restart(self, context: Context, command: Press, game: Game) -> Reply:
        end_match(context.records)
        return Reply(go="friend")


def _match(context: Context) -> Match | None:
    """The match, if its round is being guessed."""
    match = context.records.read("match", MATCH)
    is_guessing = match and match.stage == "guessing" and current_round(context.records, match)
    return match if is_guessing else None


def name_of(match: Match, player: int) -> str:
    return plain_name(match.names[player]) or _("Player {number}", number=player + 1)


def score_tiles(match: Match, game: Game | None = None) -> list[Tile]:
    now = _("{step} of {steps}", step=len(match.points) + 1, steps=match.rounds)
    # With no colon, "Player 2" and a score of 0 would read as "Player 2 0".
    scores = [
        tile(_("{name}:", name=name_of(match, player)), total)
        for player, total in enumerate(match.totals(game))
    ]
    return [tile(_("Round"), now), *scores]


def end_question() -> Question:
    consequence = _("The score will be lost.")
    return Question(question=_("End this match?"), consequence=consequence, verb=_("End it"))


def give_up_question(match: Match, game: Game) -> Question:
    consequence = ngettext(
        "{name} will score {n} point.",
        "{name} will score {n} points.",
        points_for(game),
        name=name_of(match, match.setter),
    )
    return Question(question=_("Give up?"), consequence=consequence, verb=_("Give up"))


def _result(match: Match, game: Game) -> Text:
    how = _found(match, game) or state_of_play(game)
    return sentences(how, _scored(match, game), _verdict(match, game))


def _found(match: Match, game: Game) -> str:
    if not game.is_won:
        return ""
    guesser = name_of(match, 1 - match.setter)
    return _("{name} found it in row {row}!", name=guesser, row=len(game.played))


def _scored(match: Match, game: Game) -> Text:
    return ngettext(
        "{name} set the secret, and scores {n} point.",
        "{name} set the secret, and scores {n} points.",
        points_for(game),
        name=name_of(match, match.setter),
    )


def _verdict(match: Match, game: Game) -> str:
    if not match.is_in_its_last_round:
        return ""
    first, second = match.totals(game)
    if first == second:
        return _("The match is a draw, at {points} each!", points=first)
    winner = name_of(match, int(second > first))
    high, low = max(first, second), min(first, second)
    return _("{name} wins the match, {high} to {low}!", name=winner, high=high, low=low)
