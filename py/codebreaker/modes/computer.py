"""The computer breaks the player's code: `computer/<level>`."""

from dataclasses import replace

from codebreaker.core.computer_game import BOARDS, SMALL_BOARDS, ComputerGame
from codebreaker.core.game import Game
from codebreaker.core.position import Position
from codebreaker.core.route import Route
from codebreaker.core.rules import (
    LEVELS,
    Answer,
    Code,
    valid_secret,
)
from codebreaker.core.work import Work, at_once
from codebreaker.modes.base import Context, Listing, Mode, Stale, require_turn
from codebreaker.protocol import (
    Action,
    Reply,
    Turn,
    Unfinished,
    View,
)
from codebreaker.solver.strategies import STRATEGIES, strategy_named
from codebreaker.store.computer_games import COMPUTER_GAME, computer_game_name
from codebreaker.store.games import file_finished, forget_recent
from codebreaker.text.catalogue import N_, _
from codebreaker.views.computer import board_name, computer_view


class Computer(Mode[ComputerGame]):
    listing = Listing(
        "chip",
        N_("Computer guesses"),
        N_("You keep the secret and see how it thinks."),
        N_(
            "Think of a code and answer each guess, by tapping two numbers or typing them. Pick "
            "an answer on the board to mend it. Or set your code on the board and watch. The level "
            "list has small boards that a class can trace by hand."
        ),
        group="learn",
    )
    player_guesses = False
    examples = (*LEVELS, "2x3")

    def open(self, context: Context, route: Route) -> Work[View]:
        level = route.subject if route.subject in SMALL_BOARDS else context.level_in(route)
        name = computer_game_name(level)
        game = context.records.read(name, COMPUTER_GAME)
        game = game or ComputerGame(context.fresh_id, level, "best")
        # A change of level brings the opponent along, to a game that has not begun.
        if game.keeping == "undecided" and route.rest and route.rest[0] in STRATEGIES:
            game = replace(game, strategy=route.rest[0])
        context.records.write(name, COMPUTER_GAME, game)
        return at_once(self._view(context, game))

    def load(self, context: Context, at: Turn) -> ComputerGame:
        name = computer_game_name(Route.parse(at["route"]).subject)
        if not (game := context.records.read(name, COMPUTER_GAME)):
            raise Stale
        require_turn(at, game.id, game.turn)
        return game

    def allowed(self, context: Context, state: ComputerGame) -> list[Action]:
        game = state
        if game.keeping == "undecided":
            return ["choose", "keep_in_head", "set_on_board"]
        offers: dict[Action, bool] = {
            "new": True,
            "answer": game.keeping == "head",
            "check": game.is_contradictory or (game.keeping == "board" and not game.secret),
            "thinking": bool(game.rows or game.asking),
            "mend": game.is_contradictory and bool(game.secret),
            "next_guess": game.keeping == "board" and bool(game.secret) and not game.is_over,
        }
        afterwards = self.allowed_afterwards(game.as_game("")) if game.is_solved else []
        return [action for action, is_on in offers.items() if is_on] + afterwards

    def allowed_afterwards(self, game: Game) -> list[Action]:
        return ["review", "retry", "analyse", "send"]

    def title(self, game: Game) -> str:
        return _("Computer guesses")

    def unfinished(self, context: Context, name: str) -> list[Unfinished]:
        games = (context.records.read(computer_game_name(board), COMPUTER_GAME) for board in BOARDS)
        return [
            Unfinished(
                title=_("Computer guesses"), detail=board_name(game.level), route=str(game.route)
            )
            for game in games
            if game and game.is_in_progress
        ]

    def position(self, state: ComputerGame) -> Position:
        return state.position

    def check(
        self, context: Context, state: ComputerGame, code: Code, row: int | None
    ) -> Work[Reply]:
        secret = valid_secret(state.position.rules, code)
        return self.carry_on(context, replace(state, secret=secret))

    def answer(
        self, context: Context, state: ComputerGame, row: int, answer: Answer
    ) -> Work[Reply]:
        return self.carry_on(context, state.answer(row, answer))

    def start_anew(self, context: Context, state: ComputerGame, choice: str | None) -> Work[Reply]:
        strategy_named(strategy := choice or state.strategy)
        return self.carry_on(context, ComputerGame(context.fresh_id, state.level, strategy))

    def carry_on(self, context: Context, game: ComputerGame) -> Work[Reply]:
        """Let the computer guess if it is its turn, then save."""
        ready = game.keeping == "head" or game.secret is not None
        if ready and not (game.asking or game.is_over or game.is_contradictory):
            guess = yield from strategy_named(game.strategy).choose(game.position)
            game = replace(game, asking=guess)
            if game.keeping == "board":
                game = game.score_against_secret()
        game = replace(game, turn=game.turn + 1)
        context.records.write(computer_game_name(game.level), COMPUTER_GAME, game)
        if game.is_solved:
            file_finished(context.records, game.as_game(str(context.today)), context.now)
        else:
            # Mending an answer can reopen a game that was solved.
            forget_recent(context.records, game.id)
        view = self._view(context, game)
        return Reply(view=view, message=view["note"])

    def _view(self, context: Context, game: ComputerGame) -> View:
        return computer_view(game, self.allowed(context, game), context.settings)


MODE = Computer()
