"""Two people on one device, taking turns to set the secret."""

from typing import Literal, NamedTuple, TypeAlias

from codebreaker.core.game import Game

Stage: TypeAlias = Literal["setting", "handing over", "guessing"]
ROUNDS = (2, 4, 6)
LONGEST_NAME = 16


class Match(NamedTuple):
    id: str
    level: str
    names: tuple[str, str]
    """Empty for a player who gave none."""
    rounds: int
    points: tuple[int, ...] = ()
    """What the setter scored in each round before this one."""
    stage: Stage = "setting"

    @property
    def setter(self) -> int:
        return len(self.points) % 2

    @property
    def game_id(self) -> str:
        return f"{self.id}-{len(self.points)}"

    @property
    def last_game_id(self) -> str:
        return f"{self.id}-{self.rounds - 1}"

    @property
    def is_in_its_last_round(self) -> bool:
        return len(self.points) + 1 == self.rounds

    def is_decided(self, game: Game | None) -> bool:
        """`game` is this round's, once its secret is set."""
        return bool(game and game.is_over and self.is_in_its_last_round)

    def totals(self, game: Game | None = None) -> tuple[int, int]:
        """With this round's points, once its game is over."""
        points = [*self.points, *([points_for(game)] if game and game.is_over else [])]
        return sum(points[::2]), sum(points[1::2])


def points_for(game: Game) -> int:
    """The setter gets one for each guess. A secret that holds is worth every row, and one more."""
    return len(game.played) if game.is_won else game.rules.rows + 1
