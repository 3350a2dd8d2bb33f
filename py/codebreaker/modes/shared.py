"""A challenge or puzzle from someone else: `shared/<short code>`. Each has its own saved game."""

from dataclasses import replace

from codebreaker.game import Game
from codebreaker.links import read_short_code, short_code
from codebreaker.modes.base import Context
from codebreaker.modes.guessing import GuessingMode, new_game
from codebreaker.modes.solving import attempt, show_as_puzzle
from codebreaker.modes.views import tile
from codebreaker.protocol import Link, View
from codebreaker.rules import Code
from codebreaker.work import Work, at_once


class FromAFriend(GuessingMode):
    def locate(self, context: Context, route: str) -> str:
        return f"shared/{short_code(read_short_code(route))}"

    def deal(
        self, context: Context, route: str, last: Game | None, choice: str | None
    ) -> Work[Game]:
        rules, secret, given = read_short_code(route)
        return at_once(replace(new_game(context, route, rules, secret), given=given))

    def title(self, game: Game) -> str:
        return "Shared puzzle" if game.given else "Challenge"

    def play(self, game: Game, guess: Code) -> Game:
        return attempt(game, guess) if game.given else game.check(guess)

    def decorate(self, context: Context, game: Game, view: View) -> None:
        if game.given:
            show_as_puzzle(game, view)
        else:
            view["tiles"].append(tile("Code", game.route.partition("/")[2]))
        if game.is_over:
            # Dealing again would bring the same secret; a new game means the classic one.
            view["links"].append(Link(label="Play a classic game", route="play"))
        view["actions"].remove("new")


MODE = FromAFriend()
