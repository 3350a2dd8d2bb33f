"""A pupil's program for one exercise, and how it has fared."""

from typing import NamedTuple

from codebreaker.core.rules import Refusal
from codebreaker.school.exercises import exercise_named
from codebreaker.solver.totals import total_of
from codebreaker.store.fields import Json, field, malformed, matching, number, typed
from codebreaker.store.format import Format
from codebreaker.store.records import Records
from codebreaker.text.catalogue import N_

LONGEST_PROGRAM = 50_000
TOO_LONG = N_("A program can have up to {most} characters. Nothing was changed.")
_MOST_GAMES, _LONGEST_GAME, _MOST_STEPS = 10**7, 15, 99


class Program(NamedTuple):
    exercise: str
    text: str = ""
    """Empty while it is the starter."""
    is_passed: bool = False
    best: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """For each board, how many games took each number of guesses in the best run."""

    def with_run(self, board: str, lengths: tuple[int, ...]) -> "Program":
        best = dict(self.best)
        best[board] = min(best.get(board, lengths), lengths, key=total_of)
        return self._replace(best=tuple(sorted(best.items())))


def program_name(exercise: str) -> str:
    return f"program/{exercise}"


def saved_program(records: Records, exercise: str) -> Program:
    return records.read(program_name(exercise), PROGRAM) or Program(exercise)


def save_program(records: Records, program: Program) -> None:
    records.write(program_name(program.exercise), PROGRAM, program)


def valid_text(text: str) -> str:
    if len(text) > LONGEST_PROGRAM:
        raise Refusal(TOO_LONG, most=LONGEST_PROGRAM)
    return text


def valid_lengths(value: object) -> tuple[int, ...]:
    lengths = tuple(number(games, _MOST_GAMES, "best") for games in typed(value, list, "best"))
    if not any(lengths) or len(lengths) > _LONGEST_GAME:
        raise malformed("best")
    return lengths


def _decode(data: Json) -> Program:
    return Program(
        matching(data.get("exercise"), "[a-z_]{1,40}", "exercise"),
        valid_text(field(data, "text", str)),
        field(data, "is_passed", bool),
        tuple(
            (matching(board, "[a-z0-9-]{1,20}", "best"), valid_lengths(lengths))
            for board, lengths in sorted(field(data, "best", dict).items())
        ),
    )


PROGRAM = Format(
    _decode,
    lambda program: program._asdict() | {"best": dict(program.best)},
    lambda program: program_name(program.exercise),
)


class Steps(NamedTuple):
    exercise: str
    done: int


STEPS = Format(
    lambda data: Steps(
        matching(data.get("exercise"), "[a-z_]{1,40}", "exercise"),
        number(data.get("done"), _MOST_STEPS, "done"),
    ),
    Steps._asdict,
    lambda steps: f"steps/{steps.exercise}",
)


def steps_done(records: Records, name: str) -> int:
    """A pass that has no steps to match it is from a release without steps, and is worth all."""
    exercise, saved = exercise_named(name), records.read(f"steps/{name}", STEPS)
    done = saved.done if saved else 0
    if saved_program(records, name).is_passed and done < exercise.steps_to_pass:
        return len(exercise.steps)
    return min(done, len(exercise.steps))


def tick_steps(records: Records, name: str, done: int) -> None:
    """A tick is never taken away."""
    if done <= steps_done(records, name):
        return
    exercise = exercise_named(name)
    records.write(f"steps/{name}", STEPS, Steps(name, min(done, len(exercise.steps))))
    if done >= exercise.steps_to_pass:
        save_program(records, saved_program(records, name)._replace(is_passed=True))
