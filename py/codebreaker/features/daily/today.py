"""Where the day stands: for the home's first card, and for the way on from an ending."""

from datetime import date

from codebreaker.app.messages import Choice, Link, Option, Today, TodaysGame, Weekday
from codebreaker.app.modes import Context
from codebreaker.board.parts import COVERED
from codebreaker.core.rules import LEVELS
from codebreaker.features.daily import days
from codebreaker.features.daily.table import puzzle_for
from codebreaker.progress.results import Outcome, Results
from codebreaker.progress.streaks import DAY, day_id, is_kept
from codebreaker.progress.upgrades import DAYS_PUZZLE
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, ngettext, series


def today_card(context: Context) -> Today:
    results, today, level = Results(context.records), context.today, days.chosen_level(context)
    start = today - DAY * names.place_in_week(today)
    routes = {each: days.address_of(context, each, today) for each in LEVELS}
    options = [Option(value=routes[each], label=names.level(each), detail="") for each in LEVELS]
    code, puzzle = (results.get(day_id(each, today)) for each in (level, DAYS_PUZZLE))
    return Today(
        streak=streak_in_words(context),
        week=[_weekday(results, start + DAY * n, today) for n in range(7)],
        code=TodaysGame(
            label=_("Today’s code"),
            route=routes[level],
            pegs=COVERED * LEVELS[level].pegs,
            detail=how_it_went(code),
            end=code.end if code else "open",
        ),
        levels=Choice(label=_("Today’s code"), chosen=routes[level], options=options),
        puzzle=TodaysGame(
            label=_("Today’s puzzle"),
            route=days.puzzle_address(context, today),
            pegs=puzzle_for(today).guesses[0],
            detail=how_it_went(puzzle) or how_hard(today),
            end=puzzle.end if puzzle else "open",
        ),
        onward=still_to_play(context),
    )


def still_to_play(context: Context) -> Link | None:
    """One code a day is enough, on whichever level."""
    results, today = Results(context.records), context.today
    if not any(days.is_done(results, level, today) for level in LEVELS):
        route = days.address_of(context, days.chosen_level(context), today)
        return Link(label=_("Play today’s code"), route=route)
    if not days.is_done(results, DAYS_PUZZLE, today):
        return Link(label=_("Solve today’s puzzle"), route=days.puzzle_address(context, today))
    return None


def streak_in_words(context: Context) -> Text:
    n = days.streak_now(context)
    return ngettext("{n}-day streak", "{n}-day streak", n) if n else Text()


def how_hard(day: date) -> Text:
    level, grade, *_rest = puzzle_for(day)
    return series([names.grade(grade), ngettext("{n} peg", "{n} pegs", LEVELS[level].pegs)])


def how_it_went(outcome: Outcome | None) -> Text:
    """Empty until it has ended."""
    if not outcome or outcome.end == "open":
        return Text()
    if outcome.end == "lost":
        return _("Gave up") if outcome.grade else _("Lost")
    return _("Solved") if outcome.grade else _("Won in {rows}", rows=outcome.guesses)


def day_in_words(results: Results, day: date) -> Text:
    name = names.long_date(day)
    return _("{day}: counts for your streak", day=name) if is_kept(results, day) else Text([name])


def _weekday(results: Results, day: date, today: date) -> Weekday:
    return Weekday(
        name=names.weekdays()[names.place_in_week(day)],
        label=day_in_words(results, day),
        is_kept=is_kept(results, day),
        is_today=day == today,
    )
