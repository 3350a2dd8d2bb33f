"""Find the finished game that a record name stands for."""

from codebreaker.game import Game
from codebreaker.modes import guessing_mode
from codebreaker.modes.base import Context
from codebreaker.rules import Refusal
from codebreaker.store.duels import DUEL
from codebreaker.store.games import FINISHED, GAME


def finished_game(context: Context, record: str) -> Game:
    records, game = context.records, None
    if record.startswith("game/"):
        game = records.read(record, GAME)
    elif record.startswith("recent/") and (finished := records.read(record, FINISHED)):
        game = finished.game
    elif record.startswith("duel/") and (duel := records.read(record, DUEL)) and duel.is_solved:
        game = duel.as_game(str(context.today))
    if not game or not game.is_over:
        raise Refusal("That game is not finished, or is no longer stored.")
    return game


def is_players_own(game: Game) -> bool:
    """Whether the player, and not the computer, made the guesses."""
    return game.mode != "computer"


def full_title(game: Game) -> str:
    title = guessing_mode(game).title(game) if is_players_own(game) else "Computer guesses"
    return ", ".join(filter(None, [title, game.level.title(), game.grade]))
