"""Playing rated puzzles on CPython."""

import json

from codebreaker.coach.win_in_two import a_sure_win
from codebreaker.store.games import GAME


def game_of(device):
    record = device.view["record"]
    return GAME.from_json(record, json.loads(device.saved[record]))


def right_answer(game):
    return a_sure_win(game.position) if game.is_win_in_two else game.secret


def solve(device):
    return device.check(right_answer(game_of(device)))


def miss(device):
    game = game_of(device)
    return device.check(game.given[0].guess if game.rules.repeats else game.secret[::-1])


def play_stream(device, outcomes):
    """`outcomes` is such as "++-". Returns the games, and leaves a fresh one on the board."""
    games = []
    for outcome in outcomes:
        games.append(game_of(device))
        (solve if outcome == "+" else miss)(device)
        device.press("go_on" if outcome == "+" else "skip")
    return games


def rating_of(device):
    return int(device.stats(section="puzzles")["Rating"].replace(",", ""))
