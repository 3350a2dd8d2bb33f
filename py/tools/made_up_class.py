"""A class's hand-in files, for the tests and the benchmark. Its programs are the lab's own."""

import json
from random import Random

from codebreaker.app import path
from codebreaker.app.hand_ins import hand_in
from codebreaker.app.messages import TextFile
from codebreaker.core.work import finish
from codebreaker.school.exercises import EXERCISES, exercise_named
from codebreaker.school.programs import Program, save_program
from codebreaker.store.player import Player, save_player
from codebreaker.store.records import Records

NOW = 1_800_000_000_000
_AT_RANDOM = """\
import random


def choose(history, left):
    return random.choice(left) if history else "1122"
"""


def handed_in(
    player: Player, programs: dict[str, str], lessons: int = 0, now: int = NOW
) -> TextFile:
    place = {"lesson": "", "task": 0, "seed": 0, "notes": [], "is_shown": False, "is_solved": False}
    done = path.lessons()[:lessons]
    records = Records({"lessons": json.dumps({"v": 1, "done": done, **place})})
    save_player(records, player)
    for exercise, text in programs.items():
        save_program(records, Program(exercise, text))
    return finish(hand_in(records, "made-up", now))


def programs_of_a_class(size: int) -> list[dict[str, str]]:
    """Each pupil is part of the way through their last exercise. No two programs are alike."""
    random, pupils = Random(size), []
    for pupil in range(size):
        *done, latest = EXERCISES[1:][: random.choice([1, 1, 1, 2, 3, 3, 4, 4, 5, 5, 6, 7])]
        programs = {name: exercise_named(name).solution for name in done}
        programs[latest] = random.choice(exercise_named(latest).steps).solution
        if "any" in done and random.random() < 0.4:
            programs["any"] = _AT_RANDOM
        pupils.append({name: f"# Desk {pupil}\n{text}" for name, text in programs.items()})
    return pupils


def files_of_a_class(size: int) -> list[TextFile]:
    return [
        handed_in(Player(f"pupil-{n}", f"Desk {n:02}"), programs, lessons=3 + n * 5 % 15)
        for n, programs in enumerate(programs_of_a_class(size), 1)
    ]
