"""What the player does while the computer guesses."""

from dataclasses import replace

from codebreaker.core.computer_game import ComputerGame
from codebreaker.core.work import Work
from codebreaker.modes.base import Context
from codebreaker.modes.computer import MODE
from codebreaker.protocol import (
    Press,
    Reply,
)
from codebreaker.views.thinking import thinking


def on_keep_in_head(context: Context, command: Press, game: ComputerGame) -> Work[Reply]:
    return MODE.carry_on(context, replace(game, keeping="head"))


def on_set_on_board(context: Context, command: Press, game: ComputerGame) -> Work[Reply]:
    return MODE.carry_on(context, replace(game, keeping="board"))


def on_next_guess(context: Context, command: Press, game: ComputerGame) -> Work[Reply]:
    return MODE.carry_on(context, game)


def on_mend(context: Context, command: Press, game: ComputerGame) -> Work[Reply]:
    return MODE.carry_on(context, game.mended())


def on_thinking(context: Context, command: Press, game: ComputerGame) -> Work[Reply]:
    return Reply(thinking=(yield from thinking(game)))
