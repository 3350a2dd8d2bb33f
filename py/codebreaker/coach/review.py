"""What a guess was worth, and which moment of a game mattered most."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from codebreaker.coach.judge import judge_of, luck
from codebreaker.coach.win_in_two import missed_sure_win
from codebreaker.core.game import Game
from codebreaker.core.position import Position
from codebreaker.core.rules import Code, Row
from codebreaker.core.work import Work

Mark: TypeAlias = Literal["best", "good", "slip", "mistake", "wasted"]

_LIMITS: dict[Mark, float] = {"best": 0.005, "good": 0.2, "slip": 0.45}
_NOTICEABLE_RISK = 0.02
_MOST_REMEMBERED = 64


class Appraisal(NamedTuple):
    """Of a guess, whatever its answer."""

    before: Position
    guess: Code
    lost: float
    best: Code
    """The better guess; when rows are short, the one that wins most often."""
    chance: float
    best_chance: float
    outdoes_every_code_left: bool
    """Its largest group is smaller than any possible secret's: good thinking, never scolded."""

    @property
    def risks_the_game(self) -> bool:
        return self.chance < (1 - _NOTICEABLE_RISK) * self.best_chance

    @property
    def mark(self) -> Mark:
        if max(self.before.groups(self.guess).values()) == self.before.count:
            return "best" if self.before.allows(self.guess) else "wasted"
        if self.chance == self.best_chance < 1:
            return "best"
        mark: Mark = next((m for m, most in _LIMITS.items() if self.lost < most), "mistake")
        if mark != "best" and self.outdoes_every_code_left:
            mark = "good"
        return "slip" if self.risks_the_game and mark in ("best", "good") else mark

    @property
    def missed_sure_win(self) -> Code | None:
        return missed_sure_win(self.before, self.guess, self.best)

    @property
    def is_sound(self) -> bool:
        return self.mark in ("best", "good")


class Played(NamedTuple):
    appraisal: Appraisal
    row: Row

    @property
    def luck(self) -> float:
        before = self.appraisal.before
        return luck(before.groups(self.row.guess), self.row.answer, before.rules.pegs)

    @property
    def has_won(self) -> bool:
        return self.row.answer.exact == len(self.row.guess)

    @property
    def left(self) -> int:
        return self.appraisal.before.after(self.row).count


# A review is asked for again each time it grows by a row.
remembered: dict[tuple[Position, Code], Appraisal] = {}


def appraise(before: Position, guess: Code) -> Work[Appraisal]:
    if appraisal := remembered.get((before, guess)):
        return appraisal
    judge = judge_of(before)
    lost, safest = (yield from judge.lost(guess)), (yield from judge.safest())
    chance, best_chance = (yield from judge.chance(guess)), (yield from judge.chance(safest))
    outdoes = lost >= _LIMITS["good"] and (yield from judge.outdoes_every_code_left(guess))
    if len(remembered) >= _MOST_REMEMBERED:
        remembered.clear()
    appraisal = Appraisal(before, guess, lost, safest, chance, max(chance, best_chance), outdoes)
    remembered[before, guess] = appraisal
    return appraisal


def key_moment(rows: Sequence[Played]) -> Played:
    """The costliest slip that did not win, or else the row that cut the codes left most."""
    slips = [p for p in rows if not p.appraisal.is_sound and not p.has_won]
    if slips:
        return max(slips, key=lambda played: round(played.appraisal.lost, 2))
    return max(rows, key=lambda played: played.appraisal.before.count / played.left)


def appraise_rows(game: Game, rows: int) -> Work[list[Played]]:
    """Those of the board's first `rows` that the player played."""
    played = []
    for before, row in game.turns()[len(game.given) : rows]:
        played.append(Played((yield from appraise(before, row.guess)), row))
    return played
