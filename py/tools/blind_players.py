"""`python -m tools.blind_players` shows the lesson offered to players who lack one technique.

Such a player notes all that the other techniques find, and guesses any code that fits those notes.
Nobody uses "what if", so the player who lacks only that one knows all the rest.
"""

import sys
from collections import Counter
from random import Random
from typing import NamedTuple

from codebreaker import next_guess
from codebreaker.coach.misses import SIMPLEST_FIRST
from codebreaker.coach.reasoner import Reasoner
from codebreaker.core.codeset import fitting
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Code
from codebreaker.core.work import finish
from codebreaker.progress.credit import SKILL
from codebreaker.progress.misses import MISSES, count_misses, still_missed, uncounted_games
from codebreaker.progress.recent import file_finished
from codebreaker.store.records import Records

GAMES = 5
FAULTLESS = ("any code left", "best")


class Run(NamedTuple):
    offered: set[str]
    """The techniques whose lessons were on offer after any game."""
    misses: int
    """Of the technique that the player lacks."""


def run(player: str, seed: int) -> Run:
    random, records = Random(f"{player} {seed}"), Records({})
    offered: set[str] = set()
    for number in range(GAMES):
        file_finished(records, play(player, random, f"game-{number}"), number, SKILL)
        finish(count_misses(records, *uncounted_games(records)))
        if missed := still_missed(records):
            offered.add(missed.technique)
    counted = records.read("misses", MISSES) or {}
    return Run(offered, sum(len(game.get(player, [])) for game in counted.values()))


def play(player: str, random: Random, game_id: str) -> Game:
    rules = LEVELS["normal"]
    secret = fitting(rules).nth(random.getrandbits(64))
    game = Game(game_id, Route("play", "normal"), "2027-03-15", rules, secret)
    while not game.is_over:
        game = game.check(_guess(player, game, random))
    return game


def _guess(player: str, game: Game, random: Random) -> Code:
    if player == "best":
        return next_guess(game.rules, game.played)
    if player == "any code left":
        return random.choice(list(game.position.codes()))
    reasoner = Reasoner(game.position)
    readings = reasoner.readings([each for each in SIMPLEST_FIRST if each != player])
    codes = reasoner.codes(reasoner.exhaust_with(reasoner.grid.blank, readings))
    return random.choice([code for code in codes if not game.repetition(code)])


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 100
    for each in (*SIMPLEST_FIRST, *FAULTLESS):
        runs = [run(each, seed) for seed in range(count)]
        rate = sum(one.misses for one in runs) / count / GAMES
        right = sum(each in one.offered for one in runs)
        others = Counter(lesson for one in runs for lesson in one.offered - {each})
        print(f"{each}: {rate:.2f} misses a game; its lesson in {right}; others {dict(others)}")
