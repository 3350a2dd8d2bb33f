"""What the player does on the board."""

from codebreaker.core.game import Game
from codebreaker.core.rules import Refusal, Rules, valid_answer, valid_guess
from codebreaker.core.work import Work
from codebreaker.modes.base import Context, mode_at
from codebreaker.modes.guessing import save_game
from codebreaker.protocol import (
    Choose,
    GiveAnswer,
    Press,
    Reply,
    SetUpBoard,
    Submit,
)
from codebreaker.text import names
from codebreaker.text.catalogue import _
from codebreaker.views.parts import COVERED


def on_check(context: Context, command: Submit, game: object) -> Work[Reply]:
    if COVERED in command["code"]:
        raise Refusal("Fill every hole first.")
    return mode_at(command["at"]).check(context, game, command["code"], command.get("row"))


def on_inspect(context: Context, command: Submit, game: object) -> Work[Reply]:
    mode = mode_at(command["at"])
    return mode.inspect(context, game, valid_guess(mode.position(game).rules, command["code"]))


def on_answer(context: Context, command: GiveAnswer, game: object) -> Work[Reply]:
    """A count that was not chosen stays as it was. In a new row it is zero, if the other was."""
    mode, chosen, row = mode_at(command["at"]), command["answer"], command["row"]
    position = mode.position(game)
    is_new = row not in range(len(position.rows))
    if is_new and all(count is None for count in chosen):
        raise Refusal("Choose how many are exact and partial.")
    before = (0, 0) if is_new else position.rows[row].answer
    counts = [old if new is None else new for old, new in zip(before, chosen, strict=True)]
    return mode.answer(context, game, row, valid_answer(position.rules, counts))


def on_new(context: Context, command: Press, game: object) -> Work[Reply]:
    return mode_at(command["at"]).start_anew(context, game, None)


on_replay = on_restart = on_new


def on_go_on(context: Context, command: Press, game: object) -> Work[Reply]:
    return mode_at(command["at"]).go_on(context, game)


def on_choose(context: Context, command: Choose, game: object) -> Work[Reply]:
    return mode_at(command["at"]).start_anew(context, game, command["value"])


def on_board(context: Context, command: SetUpBoard, game: object) -> Reply:
    board = command["board"]
    rules = Rules(board["pegs"], board["colours"], board["repeats"], board["rows"])
    return mode_at(command["at"]).change_board(context, game, rules, board["devious"])


def on_reveal(context: Context, command: Press, game: Game) -> Reply:
    hole = context.random_number % game.rules.pegs
    said = _("Hole {hole} is {peg}.", hole=names.hole(hole), peg=names.peg(game.solution[hole]))
    return Reply(view=save_game(context, game.reveal(hole)), message=said.parts)


def on_give_up(context: Context, command: Press, game: Game) -> Reply:
    view = save_game(context, game.give_up())
    return Reply(view=view, message=view["note"])
