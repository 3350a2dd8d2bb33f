"""What a day's code and a day's puzzle have in common."""

from abc import abstractmethod
from typing import ClassVar, TypedDict

from codebreaker.app.messages import Link, Press, Reply
from codebreaker.app.modes import Context
from codebreaker.board.guessing import GuessingMode
from codebreaker.board.messages import BoardView
from codebreaker.board.parts import tile
from codebreaker.board.view import Description
from codebreaker.core.game import Game
from codebreaker.features.daily.days import day_of, days_puzzle, puzzle_route, streak_now
from codebreaker.features.daily.today import still_to_play, streak_in_words
from codebreaker.progress.results import Results
from codebreaker.progress.streaks import DAY, chances, day_id, is_kept
from codebreaker.progress.upgrades import DAYS_PUZZLE
from codebreaker.text.catalogue import _, sentences


class DailyPart(TypedDict):
    counts_down: bool
    """Whether to show how long it is until tomorrow."""


class DailyView(BoardView):
    daily: DailyPart


class OncePerDay(GuessingMode):
    deals_again = None
    is_the_same_for_everyone = True
    afterwards: ClassVar[Link]
    """Where an ending leads once the day is done. Its label is marked for the catalogue."""

    @abstractmethod
    def about(self, context: Context, game: Game) -> Description:
        """Without the streak and the way on, which are added to it."""

    def extra_actions(self, game: Game) -> list[str]:
        return ["go_on"] if game.is_over else []

    def describe(self, context: Context, game: Game) -> Description:
        own = self.about(context, game)
        ends_it = (
            _("Your streak will end there.") if self._is_the_last_chance(context, game) else ""
        )
        is_in_the_streak = game.is_over and day_of(game.route) >= context.today - DAY
        return own._replace(
            tiles=[tile(_("Streak"), streak_now(context)), *own.tiles],
            cost_of_giving_up=sentences(own.cost_of_giving_up, ends_it),
            go_on=self._way_on(context)["label"] if game.is_over else "",
            more=streak_in_words(context) if is_in_the_streak else "",
        )

    def view(self, context: Context, game: Game) -> DailyView:
        counts_down = game.is_over and not still_to_play(context)
        return {**super().view(context, game), "daily": {"counts_down": counts_down}}

    def on_go_on(self, context: Context, command: Press, game: Game) -> Reply:
        return Reply(go=self._way_on(context)["route"])

    def _way_on(self, context: Context) -> Link:
        return still_to_play(context) or self.afterwards | {"label": _(self.afterwards["label"])}

    def _is_the_last_chance(self, context: Context, game: Game) -> bool:
        results, today, day = Results(context.records), context.today, day_of(game.route)
        left = set(chances(results, day, today))
        if day != today and days_puzzle(context) == puzzle_route(day):
            left.add(day_id(DAYS_PUZZLE, day))
        is_at_stake = bool(left) and is_kept(results, day - DAY) and not is_kept(results, day)
        return is_at_stake and left == {self.credit(game, today).attempt}
