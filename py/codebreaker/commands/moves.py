"""What the player does on the board."""

from dataclasses import replace

from codebreaker.modes import guessing_mode, load_game, mode_for
from codebreaker.modes.base import Context
from codebreaker.modes.custom import MODE as CUSTOM
from codebreaker.modes.custom import custom_game
from codebreaker.protocol import Choose, Cross, Press, Reply, SetUpBoard, Submit
from codebreaker.rules import COLOUR_NAMES, Refusal, Rules, palette, valid_guess
from codebreaker.store.games import GAME, game_name
from codebreaker.work import Work


def on_check(context: Context, command: Submit) -> Work[Reply]:
    return mode_for(command["at"]["route"]).check(context, command["at"], command["code"])


def on_new(context: Context, command: Press) -> Work[Reply]:
    return mode_for(command["at"]["route"]).start_anew(context, command["at"], None)


def on_choose(context: Context, command: Choose) -> Work[Reply]:
    return mode_for(command["at"]["route"]).start_anew(context, command["at"], command["value"])


def on_reveal(context: Context, command: Press) -> Reply:
    game = load_game(context, command["at"])
    hole = context.random_number % game.rules.pegs
    view = guessing_mode(game).save(context, game.reveal(hole))
    return Reply(view=view, message=f"Hole {hole + 1} is {COLOUR_NAMES[view['secret'][hole]]}.")


def on_give_up(context: Context, command: Press) -> Reply:
    game = load_game(context, command["at"]).give_up()
    view = guessing_mode(game).save(context, game)
    return Reply(view=view, message=view["note"])


def on_cross(context: Context, command: Cross) -> Reply:
    game, colour = load_game(context, command["at"]), command["colour"]
    if colour not in list(palette(game.rules)):
        raise Refusal("That colour is not on this board.")
    game = replace(game, crossed="".join(sorted(set(game.crossed) ^ {colour})))
    context.records.write(game_name(game.route), GAME, game)
    state = "crossed out" if colour in game.crossed else "no longer crossed out"
    view = guessing_mode(game).view(context, game)
    return Reply(view=view, message=f"{COLOUR_NAMES[colour]} is {state}.")


def on_inspect(context: Context, command: Submit) -> Reply:
    """The optional warning about a full draft row. In a puzzle it would give the answer away."""
    game = load_game(context, command["at"])
    guess = valid_guess(game.rules, command["code"])
    if game.given:
        return Reply()
    if repetition := game.repetition(guess):
        return Reply(message=str(repetition), highlight=repetition.rows)
    if objection := game.position.objection(guess):
        return Reply(message=f"{objection} You can still play it.", highlight=objection.rows)
    return Reply()


def on_set_up_board(context: Context, command: SetUpBoard) -> Reply:
    board = command["board"]
    rules = Rules(board["pegs"], board["colours"], board["repeats"], board["rows"])
    game = custom_game(context, rules, board["devious"])
    CUSTOM.begin(context, game)
    return Reply(go=game.route)
