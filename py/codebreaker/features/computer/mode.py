"""`computer/<level>`: the computer's turns, and what the player does between them."""

from dataclasses import replace
from typing import ClassVar

from codebreaker.app.messages import Press, Reply, Turn, Unfinished, View
from codebreaker.app.modes import Context, Listing, Mode, Stale, require_turn
from codebreaker.board.input import chosen_answer, full_code
from codebreaker.board.messages import BoardReply, Choose, GiveAnswer, Submit
from codebreaker.board.sharing import invitation
from codebreaker.board.short_codes import Shared
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, valid_secret
from codebreaker.core.work import Work, at_once
from codebreaker.features.computer.game import BOARDS, SMALL_BOARDS, ComputerGame
from codebreaker.features.computer.saved import (
    COMPUTER_GAME,
    computer_game_name,
    merge_computer_games,
)
from codebreaker.features.computer.thinking import Thinking, thinking
from codebreaker.features.computer.view import computer_view
from codebreaker.progress.credit import NO_CREDIT
from codebreaker.progress.finishing import record_game
from codebreaker.progress.recent import forget_recent
from codebreaker.solver.strategies import STRATEGIES, strategy_named
from codebreaker.text import names
from codebreaker.text.catalogue import N_, _


class ThinkingReply(Reply, total=False):
    thinking: Thinking


class Computer(Mode[ComputerGame]):
    name = "computer"
    merge = staticmethod(merge_computer_games)
    formats: ClassVar = {"duel": COMPUTER_GAME}
    listing = Listing(
        "chip",
        N_("Computer guesses"),
        N_(
            "Think of a code and answer each guess, by tapping two numbers or typing them. Tap "
            "an answer on the board to fix it. Or set your code on the board and watch. The level "
            "list has small boards that a class can trace by hand."
        ),
    )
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

    def allowed(self, context: Context, game: ComputerGame) -> list[str]:
        if game.keeping == "undecided":
            return ["choose", "keep_in_head", "set_on_board"]
        offers: dict[str, bool] = {
            "new": True,
            "answer": game.keeping == "head",
            "check": game.is_contradictory or (game.keeping == "board" and not game.secret),
            "thinking": bool(game.rows or game.asking),
            "fix": game.is_contradictory and bool(game.secret),
            "share": game.is_solved,
            "next_guess": game.keeping == "board" and bool(game.secret) and not game.is_over,
        }
        afterwards = self.allowed_afterwards(game.as_game("")) if game.is_solved else []
        return [action for action, is_on in offers.items() if is_on] + afterwards

    def allowed_afterwards(self, game: Game) -> list[str]:
        return ["review", "retry"]

    def game_in(self, context: Context, record: str) -> Game | None:
        game = context.records.read(record, COMPUTER_GAME) if record.startswith("duel/") else None
        return game.as_game(str(context.today)) if game and game.is_solved else None

    def unfinished(self, context: Context) -> list[Unfinished]:
        games = (context.records.read(computer_game_name(board), COMPUTER_GAME) for board in BOARDS)
        return [
            Unfinished(
                title=_("Computer guesses"),
                detail=names.board(game.position.rules),
                route=str(game.route),
            )
            for game in games
            if game and game.is_in_progress
        ]

    def on_new(self, context: Context, command: Press, game: ComputerGame) -> Work[Reply]:
        return self._carry_on(context, ComputerGame(context.fresh_id, game.level, game.strategy))

    def on_choose(self, context: Context, command: Choose, game: ComputerGame) -> Work[Reply]:
        strategy_named(strategy := command["value"])
        return self._carry_on(context, ComputerGame(context.fresh_id, game.level, strategy))

    def on_keep_in_head(self, context: Context, command: Press, game: ComputerGame) -> Work[Reply]:
        return self._carry_on(context, replace(game, keeping="head"))

    def on_set_on_board(self, context: Context, command: Press, game: ComputerGame) -> Work[Reply]:
        return self._carry_on(context, replace(game, keeping="board"))

    def on_check(self, context: Context, command: Submit, game: ComputerGame) -> Work[Reply]:
        secret = valid_secret(game.position.rules, full_code(command))
        return self._carry_on(context, replace(game, secret=secret))

    def on_answer(self, context: Context, command: GiveAnswer, game: ComputerGame) -> Work[Reply]:
        answer = chosen_answer(command, game.position)
        return self._carry_on(context, game.answer(command["row"], answer))

    def on_next_guess(self, context: Context, command: Press, game: ComputerGame) -> Work[Reply]:
        return self._carry_on(context, game)

    def on_fix(self, context: Context, command: Press, game: ComputerGame) -> Work[Reply]:
        return self._carry_on(context, game.fixed())

    def on_share(self, context: Context, command: Press, game: ComputerGame) -> BoardReply:
        shared = Shared(game.position.rules, game.rows[-1].guess)
        return BoardReply(share=invitation(context.site, shared))

    def on_thinking(self, context: Context, command: Press, game: ComputerGame) -> Work[Reply]:
        return ThinkingReply(thinking=(yield from thinking(game)))

    def _carry_on(self, context: Context, game: ComputerGame) -> Work[Reply]:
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
            record_game(
                context.records,
                game.as_game(str(context.today)),
                NO_CREDIT,
                context.today,
                context.now,
            )
        else:
            # Fixing an answer can reopen a game that was solved.
            forget_recent(context.records, game.id)
        view = self._view(context, game)
        return Reply(view=view, message=view["note"])

    def _view(self, context: Context, game: ComputerGame) -> View:
        return computer_view(context, game, self.allowed(context, game))
