"""`python -m tools.puzzle_players` shows how the rating treats simulated players.

A player of fixed skill solves a puzzle as often as the rating's own formula says. A player who
knows some techniques uses them all, and then picks any code that their notes allow.
"""

import sys
from collections.abc import Callable, Sequence
from datetime import date
from itertools import pairwise
from random import Random
from statistics import mean
from typing import TypeAlias

from codebreaker.app.modes import Context
from codebreaker.coach.misses import SIMPLEST_FIRST
from codebreaker.coach.reasoner import Reasoner
from codebreaker.coach.win_in_two import a_sure_win
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.work import finish
from codebreaker.features.puzzles.rated import Rated
from codebreaker.progress.finishing import record_game
from codebreaker.progress.rating import Rating, chance, rating_in
from codebreaker.store.records import Records

Player: TypeAlias = Callable[[Game, Random], bool]
"""Whether the first Check is right."""

SKILLS = {"weak": 550, "middling": 1200, "strong": 1900}
KNOWN = (2, 4, 8, 11, 12)
"""How many techniques each of the other players knows, from the simplest."""
SETTLING, PUZZLES = 25, 65


def of_skill(skill: int) -> Player:
    return lambda game, random: random.random() < chance(skill, game.difficulty)


def knowing(techniques: Sequence[str]) -> Player:
    """At a Win in two, all are alike: each tries a few guesses in their head."""

    def solves(game: Game, random: Random) -> bool:
        position = game.position
        if game.is_win_in_two:
            holes = range(game.rules.pegs)
            pegs = "".join(position.codes())
            ideas = ("".join(random.choice(pegs) for _hole in holes) for _idea in range(20))
            return any(map(position.is_told_apart_by, ideas))
        if "what_if" in techniques:
            return True
        reasoner = Reasoner(position)
        known = reasoner.exhaust_with(reasoner.grid.blank, reasoner.readings(techniques))
        return reasoner.codes(known).nth(random.getrandbits(32)) == game.secret

    return solves


def run(player: Player, seed: int, puzzles: int = PUZZLES) -> Rating:
    random, records, mode, today = Random(seed), Records({}), Rated(), date(2027, 3, 15)
    game = None
    for _ in range(puzzles):
        context = Context(records, today, 0, f"{random.getrandbits(256):064x}", "")
        game = finish(mode.deal(context, Route(mode.name), game))
        right = a_sure_win(game.position) if game.is_win_in_two else game.secret
        ended = game.check(right or "") if player(game, random) else game.give_up()
        record_game(records, ended, mode.credit(game, today), today, 0)
    return rating_in(records)


def share_solved(rating: Rating) -> float:
    return mean(attempt.is_solved for attempt in rating.attempts[SETTLING:])


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]) if sys.argv[1:] else 20)
    for name, skill in SKILLS.items():
        runs = [run(of_skill(skill), seed) for seed in seeds]
        settled = mean(each.values[SETTLING] for each in runs)
        print(f"{name}, {skill}: rated {settled:.0f}; solves {mean(map(share_solved, runs)):.0%}")
    ends = {n: [run(knowing(SIMPLEST_FIRST[:n]), s, 40).now for s in seeds] for n in KNOWN}
    for fewer, more in pairwise(KNOWN):
        ahead = sum(a < b for a, b in zip(ends[fewer], ends[more], strict=True))
        print(f"{more} techniques: {mean(ends[more]):.0f}, above {fewer} in {ahead} runs")
    print(f"{KNOWN[0]} techniques: {mean(ends[KNOWN[0]]):.0f}")
