"""The rated stream, shown as `puzzle`; and one of only Win in two, shown as `puzzle/two`."""

from dataclasses import replace
from datetime import date
from random import Random

from codebreaker.app.messages import Card, Press, Question, Reply, StatsSection, Stop
from codebreaker.app.modes import Context
from codebreaker.board.guessing import AFRESH, GuessingMode, new_game
from codebreaker.board.messages import Submit
from codebreaker.board.parts import COVERED, abandon_question, tile
from codebreaker.board.telling_apart import the_task
from codebreaker.board.view import Description
from codebreaker.coach.difficulty import TELLING_APART, grade_of
from codebreaker.coach.puzzles import simplest_techniques
from codebreaker.coach.win_in_two import a_sure_win
from codebreaker.core.game import WIN_IN_TWO, Game
from codebreaker.core.position import Position
from codebreaker.core.route import Route
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work
from codebreaker.features.puzzles import standing
from codebreaker.features.puzzles.dealing import puzzle_near
from codebreaker.features.puzzles.stops import stop_of
from codebreaker.progress.attempts import BOARDS
from codebreaker.progress.comebacks import due, is_a_comeback
from codebreaker.progress.credit import Credit
from codebreaker.progress.finishing import record_game
from codebreaker.progress.lessons import lessons_done
from codebreaker.progress.rating import rating_in
from codebreaker.progress.results import Results
from codebreaker.progress.stops import tally
from codebreaker.store.games import GAME, game_names
from codebreaker.text.catalogue import Text, _, pgettext, sentences

_READY_FOR_TWO = 1000
_ONE_TIME_IN = 3


class Rated(GuessingMode):
    name = "rated"
    examples = ("", WIN_IN_TWO)
    deals_again = None

    def locate(self, context: Context, route: Route) -> Route:
        if route.subject not in self.examples:
            raise Refusal("That link does not lead anywhere in Code Breaker.")
        return Route(self.name, route.subject)

    def deal(self, context: Context, route: Route, last: Game | None) -> Work[Game]:
        """It follows from the last puzzle and the rating alone, so that it can be made ahead."""
        if again := _comeback(context, route, last):
            return replace(again, route=route, begun=str(context.today))
        seed = last.id if last else f"before {context.fresh_id}"
        random, wanted = Random(f"{seed} kind"), rating_in(context.records).next_difficulty
        is_its_turn = random.randrange(_ONE_TIME_IN) == 0 and _is_ready_for_two(context)
        made = yield from puzzle_near(wanted, seed, route.subject == WIN_IN_TWO or is_its_turn)
        position = made.position
        game = new_game(context, route, position.rules, position.left.nth(context.random_number))
        return replace(
            game,
            given=position.rows,
            grade=grade_of(made.needs),
            difficulty=made.difficulty,
            needs=made.needs,
        )

    def credit(self, game: Game, today: date) -> Credit:
        return Credit(uses=("rating",))

    def techniques(self, game: Game) -> list[str]:
        return list(simplest_techniques(Position(game.rules, game.given)))

    def title(self, game: Game) -> str:
        return _("Win in two") if game.is_win_in_two else _("Puzzles")

    def allowed(self, context: Context, game: Game) -> list[str]:
        """There is no way past a puzzle until it has counted, and no link to try it elsewhere."""
        if not game.is_over:
            usual = [action for action in super().allowed(context, game) if action != "share"]
            has_counted = rating_in(context.records).place_of(game) is not None
            return [*usual, "prepare", *(["skip"] if has_counted else [])]
        return ["go_on", "prepare", *([] if game.is_win_in_two else super().allowed(context, game))]

    def allowed_afterwards(self, game: Game) -> list[str]:
        return []

    def describe(self, context: Context, game: Game) -> Description:
        rating = rating_in(context.records)
        place = rating.place_of(game)
        shown = Description(
            self.title(game),
            [tile(_("Rating"), rating.now)],
            note=the_task(game.position) if game.is_win_in_two and not game.is_over else "",
            address=_address_of(game.route),
        )
        if place is None:
            cost = standing.signed(rating.cost_of_missing(game.difficulty), is_a_gain=False)
            warning = _("That counts as a miss: {change}.", change=cost)
            hint = sentences(warning, _("You can still finish it, for no points."))
            return shown._replace(
                preface=_("You missed one like this before.") if is_a_comeback(game) else "",
                questions={
                    "hint": Question(
                        question=_("Take a hint?"), consequence=hint, verb=_("Take a hint")
                    )
                },
                cost_of_giving_up=warning,
            )
        change, is_a_miss = standing.change(rating, place), not rating.attempts[place].is_solved
        if game.is_over:
            why = [_("Points come from solving it at the first try, with no hint.")]
            return shown._replace(
                go_on=pgettext("the next puzzle", "Next"),
                headline="" if game.is_won else _("Not this time"),
                chip=change,
                is_a_miss=is_a_miss,
                lines=[
                    *(why if is_a_miss and game.is_won else []),
                    standing.in_words(rating, place),
                ],
                curve=standing.curve(rating.values),
            )
        losing_notes = abandon_question(_("You are in the middle of this game."))
        return shown._replace(
            tiles=[*shown.tiles, *([tile(_("Missed"), change)] if is_a_miss else [])],
            preface=_("You can still finish it, for no points."),
            questions={"skip": losing_notes} if game.notes.facts else {},
        )

    def on_check(self, context: Context, command: Submit, game: Game) -> Work[Reply]:
        """The Check that counts also says what it did to the rating."""
        had_counted = rating_in(context.records).place_of(game) is not None
        reply = yield from super().on_check(context, command, game)
        rating = rating_in(context.records)
        if had_counted or (place := rating.place_of(game)) is None:
            return reply
        if rating.attempts[place].is_solved:
            return reply | {"aloud": sentences(reply["aloud"], standing.in_words(rating, place))}
        miss = _("That is a miss: {change}.", change=standing.change(rating, place))
        said = sentences(Text(reply["message"]), miss, _("You can still finish it, for no points."))
        return reply | {"message": said.parts}

    def on_go_on(self, context: Context, command: Press, game: Game) -> Work[Reply]:
        self.begin(context, game := (yield from self.deal(context, game.route, game)))
        view = self.view(context, game)
        return Reply(view=view, message=view["note"])

    on_skip = on_go_on

    def on_prepare(self, context: Context, command: Press, game: Game) -> Work[Reply]:
        """Make the puzzles that would follow a solve and a miss. Nothing is saved."""
        endings = [game]
        if not game.is_over:
            answer = a_sure_win(game.position) if game.is_win_in_two else game.secret
            endings = [game.check(answer or ""), game.give_up()]
        for ending in endings:
            records = context.records.copy()
            record_game(
                records, ending, self.credit(game, context.today), context.today, context.now
            )
            yield from self.deal(context._replace(records=records), game.route, game)
        return Reply()

    def card(self, context: Context) -> Card:
        rating = rating_in(context.records)
        detail = _("Rating {rating}", rating=rating.now)
        card = Card(label=_("Puzzles"), route=f"puzzle/{AFRESH}", detail=detail)
        if rating.attempts:
            return card | {"curve": standing.curve(rating.values)}
        return card | {"pegs": "5".ljust(4, COVERED)}

    def stop(self, context: Context, route: Route) -> Stop:
        so_far = tally(context.records, WIN_IN_TWO, *BOARDS)
        return stop_of(Route("puzzle", WIN_IN_TWO, (AFRESH,)), _("Win in two puzzles"), so_far)

    def overall_stats(self, context: Context, results: Results) -> StatsSection:
        return standing.stats_section(rating_in(context.records), results)


def _address_of(route: Route) -> str:
    return str(route._replace(mode="puzzle"))


def _comeback(context: Context, route: Route, last: Game | None) -> Game | None:
    """Never two running, and never one that is on the other stream's board."""
    if last and is_a_comeback(last):
        return None
    boards = (context.records.read(name, GAME) for name in game_names(context.records, Rated.name))
    dealt = {game.id for game in boards if game}
    waiting = [each for each in due(context.records, context.today) if each.id not in dealt]
    return next((each for each in waiting if each.is_win_in_two or not route.subject), None)


def _is_ready_for_two(context: Context) -> bool:
    """Once the rating has been high enough, or the idea has been taught or shown."""
    rating = rating_in(context.records)
    is_taught = not lessons_done(context.records).isdisjoint({"small_groups", TELLING_APART})
    return is_taught or max(rating.values) >= _READY_FOR_TWO
