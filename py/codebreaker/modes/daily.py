"""One secret a level for each calendar date: `daily/<level>`, or `daily/<level>/<date>`."""

from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256

from codebreaker.codeset import fitting, nth_code
from codebreaker.game import Game
from codebreaker.modes.base import Context
from codebreaker.modes.guessing import GuessingMode, new_game
from codebreaker.modes.views import tile
from codebreaker.protocol import Link, Reply, Settings, Turn, View
from codebreaker.rules import LEVELS, Code, Refusal, Rules
from codebreaker.store.games import AIDS, GAME, game_name
from codebreaker.store.results import Results
from codebreaker.words import counted
from codebreaker.work import Work, at_once

FIRST_DAY = date(2000, 1, 1)
_DAY = timedelta(days=1)


def daily_secret(rules: Rules, day: date) -> Code:
    """Frozen: every device and every release must agree on this."""
    seed = f"code-breaker daily 1 {day} {rules.pegs} {rules.colours} {int(rules.repeats)}"
    return nth_code(rules, fitting(rules), int.from_bytes(sha256(seed.encode()).digest()))


def streak(results: Results, level: str, today: date) -> int:
    """Days won in a row. A day that can still be won neither adds to the run nor breaks it."""
    days, day = 0, today
    while True:
        outcome = results.get(_result_id(level, day))
        if outcome and outcome.end == "won":
            days += 1
        elif not (outcome.end == "open" and day >= today - _DAY if outcome else day == today):
            return days
        day -= _DAY


def day_of(route: str) -> date:
    try:
        day = date.fromisoformat(route.split("/", 2)[2])
    except (ValueError, IndexError):
        raise Refusal("That link has no valid date. Dates are written like 2027-03-15.") from None
    if day < FIRST_DAY:
        raise Refusal(f"Daily codes begin on {FIRST_DAY}.")
    return day


class Daily(GuessingMode):
    """A day counts if it is begun on that day, and finished by the end of the next."""

    def locate(self, context: Context, route: str) -> str:
        stem = f"daily/{context.level_in(route)}"
        if route.count("/") < 2:
            late = context.records.read(game_name(f"{stem}/{context.today - _DAY}"), GAME)
            resume = late and late.is_in_progress and self.is_counted(late, context.today)
            return f"{stem}/{context.today - _DAY * bool(resume)}"
        if (day := day_of(route)) > context.today:
            raise Refusal(f"The code for {_long(day)} is not out yet.")
        return f"{stem}/{day}"

    def is_current(self, game: Game, today: date) -> bool:
        # Only looking at a board on its day is not beginning it.
        day = day_of(game.route)
        return not game.is_untouched or (game.begun == str(day)) == (today == day)

    def deal(
        self, context: Context, route: str, last: Game | None, choice: str | None
    ) -> Work[Game]:
        rules = LEVELS[context.level_in(route)]
        return at_once(new_game(context, route, rules, daily_secret(rules, day_of(route))))

    def start_anew(self, context: Context, at: Turn, choice: str | None) -> Work[Reply]:
        raise Refusal("There is one attempt at each daily code.")

    def title(self, game: Game) -> str:
        return f"Daily, {_long(day_of(game.route))}"

    def is_counted(self, game: Game, today: date) -> bool:
        day = day_of(game.route)
        return game.begun == str(day) and today <= day + _DAY

    def has_entered(self, game: Game) -> bool:
        # Giving up shows the secret, so it uses up the attempt even before a guess.
        return not game.is_untouched

    def with_aids(self, game: Game, settings: Settings) -> Game:
        is_on = dict(settings)
        return replace(game, aids=tuple(aid for aid in AIDS if is_on[aid] or aid in game.aids))

    def decorate(self, context: Context, game: Game, view: View) -> None:
        day, stem = day_of(game.route), f"daily/{game.level}"
        results = Results(context.records)
        view["title"] = f"Daily, {day.day} {day:%b}"
        view["tiles"].append(tile("Streak", streak(results, game.level, context.today)))
        view["actions"].remove("new")
        if game.is_over:
            view["actions"].append("share")
        if self.locate(context, stem) == game.route:
            view["address"] = stem
        if day > FIRST_DAY:
            view["links"].append(Link(label="Day before", route=f"{stem}/{day - _DAY}"))
        if day < context.today - _DAY:
            view["links"].append(Link(label="Day after", route=f"{stem}/{day + _DAY}"))
        if day < context.today:
            view["links"].append(Link(label="Today’s code", route=f"{stem}/{context.today}"))
            view["level_routes"] = {level: f"daily/{level}/{day}" for level in LEVELS}
            result = results.get(_result_id(game.level, day))
            if view["address"] == stem:
                view["note"] = f"You are finishing yesterday’s code. {view['note']}"
            elif game.is_untouched and result and result.end == "won":
                won = f"You won this in {counted(result.guesses, 'guess')}, and can play it again."
                view["note"] = f"{won} {view['note']}"
            elif not game.is_over and not game.fresh_hints:
                view["note"] = f"An earlier day: your streak will not change. {view['note']}"


def _result_id(level: str, day: date) -> str:
    return f"{level}-{day}"


def _long(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


MODE = Daily()
