"""Unrated puzzles: `puzzle/<level>`, or `puzzle/<level>/<grade>` from the path."""

from dataclasses import replace

from codebreaker.app.messages import Choice, Option, Reply, Stop, View
from codebreaker.app.modes import Context, Listing, mode_named
from codebreaker.board.guessing import AFRESH, new_game
from codebreaker.board.messages import Choose
from codebreaker.board.view import Description
from codebreaker.coach.puzzles import generate
from codebreaker.core.game import GRADES, Game
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Refusal
from codebreaker.core.work import Work
from codebreaker.features.puzzles.rated import Rated
from codebreaker.features.puzzles.stops import PuzzlesOnThePath, stop_of
from codebreaker.progress.stops import tally
from codebreaker.store.drafts import is_under_way
from codebreaker.text import names
from codebreaker.text.catalogue import N_, Text, _, sentences


class Puzzle(PuzzlesOnThePath):
    name = "puzzle"
    listing = Listing(
        "bulb",
        N_("Puzzles"),
        N_(
            "Just one code fits all the rows. Your first Check counts: a solve raises your rating, "
            "and a wrong answer, a hint or giving up lowers it. The next puzzle suits your rating, "
            "and one that you missed comes back in a few days. In a Win in two, find one guess "
            "that tells a few codes apart. The path’s puzzles are unrated: in Gentle ones, read "
            "one row at a time; in Tricky ones, compare rows; Fiendish ones need a “what if”."
        ),
        has_levels=False,
        on_the_home="no",
    )
    examples = ("easy", "normal", "hard", "easy/tricky")

    def open(self, context: Context, route: Route) -> Work[View]:
        """A grade that is asked for is never dealt over a puzzle in progress."""
        if route.subject == AFRESH:
            route = Route(self.name, "", (AFRESH,))
        if route.subject in Rated.examples:
            return (yield from mode_named(Rated.name).open(context, route))
        game = yield from self.resume(context, route)
        grade = "".join(route.rest)
        is_unwanted = grade and (game.is_over or game.grade != grade)
        if is_unwanted and not is_under_way(context.records, game):
            self.begin(context, game := (yield from _puzzle(context, game.route, grade)))
        view = self.view(context, game)
        if route.rest and game.grade != grade:
            unfinished = _("You have begun this one. Finish it, or choose another grade above.")
            view["note"] = sentences(unfinished, Text(view["note"])).parts
            view["address"] = str(route)
        return view

    def deal(self, context: Context, route: Route, last: Game | None) -> Work[Game]:
        return _puzzle(context, route, (last and last.grade) or GRADES[0])

    def on_choose(self, context: Context, command: Choose, game: Game) -> Work[Reply]:
        return self.start(context, (yield from _puzzle(context, game.route, command["value"])))

    def title(self, game: Game) -> str:
        return _("Puzzle")

    def allowed(self, context: Context, game: Game) -> list[str]:
        return [*super().allowed(context, game), "choose"]

    def describe(self, context: Context, game: Game) -> Description:
        options = [Option(value=grade, label=names.grade(grade), detail="") for grade in GRADES]
        choice = Choice(label=_("Grade"), chosen=game.grade, options=options)
        return super().describe(context, game)._replace(choice=choice)

    def stop_for(self, game: Game) -> Route:
        return game.route._replace(rest=(game.grade,))

    def stop(self, context: Context, route: Route) -> Stop:
        level, grade = names.level(route.level), names.grade(route.rest[0])
        title = _("{grade} puzzles on {level}", grade=grade, level=level)
        return stop_of(route, title, tally(context.records, route.rest[0], route.level))


def _puzzle(context: Context, route: Route, grade: str) -> Work[Game]:
    if grade not in GRADES:
        raise Refusal("The grades are Gentle, Tricky and Fiendish.")
    rules = LEVELS[route.level]
    position = yield from generate(rules, grade, context.random_number)
    game = new_game(context, route, rules, next(position.codes()))
    return replace(game, given=position.rows, grade=grade)
