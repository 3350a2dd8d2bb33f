"""The classic game: `play/<level>`."""

from datetime import date

from codebreaker.game import Game
from codebreaker.modes.base import Context
from codebreaker.modes.guessing import GuessingMode, new_game
from codebreaker.modes.views import tile
from codebreaker.protocol import View
from codebreaker.rules import LEVELS
from codebreaker.store.results import Results
from codebreaker.work import Work, at_once


class Classic(GuessingMode):
    def locate(self, context: Context, route: str) -> str:
        return f"play/{context.level_in(route)}"

    def deal(
        self, context: Context, route: str, last: Game | None, choice: str | None
    ) -> Work[Game]:
        rules = LEVELS[context.level_in(route)]
        return at_once(new_game(context, route, rules, context.random_secret(rules)))

    def title(self, game: Game) -> str:
        return "Classic"

    def is_counted(self, game: Game, today: date) -> bool:
        return True

    def decorate(self, context: Context, game: Game, view: View) -> None:
        view["tiles"].append(tile("Wins", Results(context.records).wins("play", game.level)))
        if game.is_over:
            view["actions"].append("rival")


MODE = Classic()
