"""One secret a level for each calendar date: `daily/<level>`, or `daily/<level>/<date>`."""

from datetime import date, timedelta
from hashlib import sha256

from codebreaker.codeset import fitting, nth_code
from codebreaker.game import Game
from codebreaker.modes.base import Context
from codebreaker.modes.guessing import GuessingMode, new_game
from codebreaker.modes.views import tile
from codebreaker.protocol import Link, Reply, Turn, View
from codebreaker.rules import LEVELS, Code, Refusal, Rules
from codebreaker.store.games import GAME, game_name
from codebreaker.store.results import Results
from codebreaker.work import Work, at_once

FIRST_DAY = date(2000, 1, 1)
_DAY = timedelta(days=1)


def daily_secret(rules: Rules, day: date) -> Code:
    """Frozen: every device and every release must agree on this."""
    seed = f"code-breaker daily 1 {day} {rules.pegs} {rules.colours} {int(rules.repeats)}"
    return nth_code(rules, fitting(rules), int.from_bytes(sha256(seed.encode()).digest()))


def streak(results: Results, level: str, today: date) -> int:
    """Days won in a row. Today does not break the run until it is lost."""

    def end(day: date) -> str:
        outcome = results.get(f"{level}-{day}")
        return outcome.end if outcome else "open"

    last, days = today - _DAY * (end(today) == "open"), 0
    while end(last - _DAY * days) == "won":
        days += 1
    return days


def day_of(route: str) -> date:
    try:
        day = date.fromisoformat(route.split("/", 2)[2])
    except (ValueError, IndexError):
        raise Refusal("That link has no valid date. Dates are written like 2027-03-15.") from None
    if day < FIRST_DAY:
        raise Refusal(f"Daily codes begin on {FIRST_DAY}.")
    return day


class Daily(GuessingMode):
    def locate(self, context: Context, route: str) -> str:
        stem = f"daily/{context.level_in(route)}"
        if route.count("/") < 2:
            late = context.records.read(game_name(f"{stem}/{context.today - _DAY}"), GAME)
            resume = late and late.has_begun and not late.is_over and self.result_id(late)
            return f"{stem}/{context.today - _DAY * bool(resume)}"
        if (day := day_of(route)) > context.today:
            raise Refusal(f"The code for {_long(day)} is not out yet.")
        return f"{stem}/{day}"

    def is_current(self, context: Context, game: Game) -> bool:
        # Just looking at a day's board must not keep its place in the streak open for ever.
        return bool(game.moves) or game.begun >= str(context.today - _DAY)

    def deal(
        self, context: Context, route: str, last: Game | None, choice: str | None
    ) -> Work[Game]:
        rules = LEVELS[context.level_in(route)]
        return at_once(new_game(context, route, rules, daily_secret(rules, day_of(route))))

    def start_anew(self, context: Context, at: Turn, choice: str | None) -> Work[Reply]:
        raise Refusal("There is one attempt at each daily code.")

    def title(self, game: Game) -> str:
        return f"Daily, {_long(day_of(game.route))}"

    def result_id(self, game: Game) -> str | None:
        day = str(day_of(game.route))
        return f"{game.level}-{day}" if game.begun == day else None

    def counts(self, game: Game) -> bool:
        # Giving up shows the secret, so it uses up the attempt even before a guess.
        return bool(game.moves)

    def decorate(self, context: Context, game: Game, view: View) -> None:
        day, stem = day_of(game.route), f"daily/{game.level}"
        view["title"] = f"Daily, {day.day} {day:%b}"
        view["tiles"].append(
            tile("Streak", streak(Results(context.records), game.level, context.today))
        )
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
            if view["address"] == stem:
                view["note"] = f"You are finishing yesterday’s code. {view['note']}"
            elif not self.result_id(game) and not game.moves:
                view["note"] = f"An earlier day: your streak will not change. {view['note']}"


def _long(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


MODE = Daily()
