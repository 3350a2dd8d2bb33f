"""How a puzzle plays and looks, whether it was generated here or sent by a friend."""

from codebreaker.game import Game
from codebreaker.modes.views import tile
from codebreaker.protocol import View
from codebreaker.rules import Code, valid_guess


def attempt(game: Game, guess: Code) -> Game:
    """A wrong attempt costs nothing, and is told which row it contradicts."""
    if objection := game.position.objection(valid_guess(game.rules, guess)):
        raise objection
    return game.check(guess)


def show_as_puzzle(game: Game, view: View) -> None:
    view["board"]["rows"] = len(game.given) + 1
    view["tiles"] = [tile("Rows", len(game.given))]
    view["actions"] = [action for action in view["actions"] if action not in ("reveal", "suggest")]
    if game.is_won:
        view["note"] = "Solved! No other code fits every row."
    elif not game.moves:
        repeats = "" if game.rules.repeats else " without a repeated colour"
        view["note"] = f"Only one code{repeats} fits all these rows. Work it out, then Check."
