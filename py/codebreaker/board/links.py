"""Routes that lead from one feature to another. Features never import each other."""

from codebreaker.app.features import ANALYSIS_MODE, LESSON_MODE, SHORT_CODE_MODE
from codebreaker.core.game import Game
from codebreaker.core.position import Position
from codebreaker.core.route import Route
from codebreaker.core.rules import name_of_board


def lesson_route(name: str, *rest: str) -> Route:
    return Route(LESSON_MODE, name.replace("_", "-"), rest)


def own_lesson_route(technique: str, game: Game, row: int) -> Route:
    """A lesson on the position just before `row`, counted from zero, of a recent game."""
    return lesson_route(technique, "own", game.id, str(row + 1), "afresh")


def shared_route(short_code: str) -> Route:
    return Route(SHORT_CODE_MODE, short_code)


def analysis_route(position: Position) -> Route:
    reveal = position.reveal
    parts = [f"hole{reveal.hole + 1}-{reveal.colour}"] if reveal else []
    parts += [f"{guess}-{exact}-{partial}" for guess, (exact, partial) in position.rows]
    return Route(ANALYSIS_MODE, name_of_board(position.rules), tuple(parts))
