"""Read what the board's commands carry: a code, an answer, a board or a finished game."""

from codebreaker.app.modes import Context, every_mode, mode_named
from codebreaker.board.messages import AboutRecord, GiveAnswer, SetUpBoard, Submit
from codebreaker.board.parts import COVERED
from codebreaker.core.game import Game
from codebreaker.core.position import Position
from codebreaker.core.rules import Answer, Code, Refusal, Rules, valid_answer
from codebreaker.progress.recent import FINISHED
from codebreaker.store.games import GAME


def full_code(command: Submit) -> Code:
    if COVERED in command["code"]:
        raise Refusal("Fill every hole first.")
    return command["code"]


def chosen_answer(command: GiveAnswer, position: Position) -> Answer:
    """A count that was not chosen stays as it was. In a new row it is zero, if the other was."""
    chosen, row = command["answer"], command["row"]
    is_new = row not in range(len(position.rows))
    if is_new and all(count is None for count in chosen):
        raise Refusal("Choose how many are exact and partial.")
    before = (0, 0) if is_new else position.rows[row].answer
    counts = [old if new is None else new for old, new in zip(before, chosen, strict=True)]
    return valid_answer(position.rules, counts)


def chosen_rules(command: SetUpBoard) -> Rules:
    board = command["board"]
    return Rules(board["pegs"], board["colours"], board["repeats"], board["rows"])


def finished_game(context: Context, command: AboutRecord) -> Game:
    """The game in the command's record, provided that its mode allows the command."""
    record, game = command["record"], None
    if record.startswith("game/"):
        game = context.records.read(record, GAME)
    elif not record.startswith("recent/"):
        game = next(filter(None, (mode.game_in(context, record) for mode in every_mode())), None)
    elif finished := context.records.read(record, FINISHED):
        game = finished.game
    if not game or not game.is_over:
        raise Refusal("That game is not finished, or is no longer stored.")
    if command["kind"] not in mode_named(game.route.mode).allowed_afterwards(game):
        raise Refusal("You cannot do that just now.")
    return game
