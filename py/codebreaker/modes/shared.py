"""A challenge or puzzle from someone else: `shared/<short code>`. Each has its own saved game."""

from dataclasses import replace

from codebreaker.game import Game
from codebreaker.links import read_short_code, short_code
from codebreaker.modes.base import Context
from codebreaker.modes.guessing import GuessingMode, new_game
from codebreaker.modes.solving import attempt, show_as_puzzle
from codebreaker.modes.views import empty_view, tile
from codebreaker.protocol import Link, View
from codebreaker.rules import Code
from codebreaker.work import Work, at_once

_RESULT = "/result"


class FromAFriend(GuessingMode):
    def locate(self, context: Context, route: str) -> str:
        return f"shared/{short_code(read_short_code(route))}"

    def open(self, context: Context, route: str) -> Work[View]:
        """The link itself never shows the secret: the next player may be the one opening it."""
        view = yield from super().open(context, route)
        if not view["outcome"] or route.endswith(_RESULT):
            return view
        rules = read_short_code(route).rules
        covered = empty_view(view["route"], view["title"], rules, view["settings"])
        covered["game"], covered["turn"], covered["input"] = view["game"], view["turn"], "none"
        covered["note"] = "This has been played on this device. You can play it afresh."
        covered["links"] = [Link(label="See the last game", route=view["address"])]
        covered["tiles"], covered["actions"] = view["tiles"][-1:], ["replay"]
        return covered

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
            view["address"] += _RESULT
            view["actions"].append("replay")
            view["links"].append(Link(label="Play a classic game", route="play"))
        view["actions"].remove("new")


MODE = FromAFriend()
