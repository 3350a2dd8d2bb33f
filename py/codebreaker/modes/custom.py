"""Any board within the limits, with an honest or a devious codemaker: `custom`."""

from codebreaker.game import Game
from codebreaker.modes.base import Context
from codebreaker.modes.guessing import GuessingMode, new_game
from codebreaker.modes.views import tile
from codebreaker.protocol import View
from codebreaker.rules import DEFAULT_LEVEL, LEVELS, Rules
from codebreaker.work import Work, at_once

ROUTE = "custom"


def custom_game(context: Context, rules: Rules, devious: bool) -> Game:
    return new_game(context, ROUTE, rules, None if devious else context.random_secret(rules))


class Custom(GuessingMode):
    def locate(self, context: Context, route: str) -> str:
        return ROUTE

    def deal(
        self, context: Context, route: str, last: Game | None, choice: str | None
    ) -> Work[Game]:
        if last:
            return at_once(custom_game(context, last.rules, devious=last.secret is None))
        return at_once(custom_game(context, LEVELS[DEFAULT_LEVEL], devious=False))

    def title(self, game: Game) -> str:
        return "Custom" if game.secret else "Devious"

    def decorate(self, context: Context, game: Game, view: View) -> None:
        view["tiles"].insert(0, tile("Board", f"{game.rules.pegs} × {game.rules.colours}"))
        view["actions"].append("board")
        if game.secret is None and not game.moves:
            view["note"] = (
                "The codemaker has not picked a secret. Corner it until one code is left."
            )


MODE = Custom()
