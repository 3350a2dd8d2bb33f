"""A pupil's program for one exercise, and how it has fared."""

from typing import NamedTuple

from codebreaker.core.rules import Refusal
from codebreaker.school.exercises import exercise_named
from codebreaker.solver.totals import total_of
from codebreaker.store.fields import Json, field, malformed, matching, number, typed
from codebreaker.store.format import Format, adding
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


class Earner(NamedTuple):
    steps: int
    text: str


class Steps(NamedTuple):
    exercise: str
    done: int = 0
    earners: tuple[Earner, ...] = ()
    """The last program that earned each tick, those with most steps first."""
    opened: frozenset[str] = frozenset()
    """The help that was opened. "2.1" is step 2's first piece, and "2.s" is its solution."""
    is_trying: bool = False
    """Whether a changed program has been run since the last new tick."""


def valid_help(piece: object) -> str:
    return matching(piece, r"[1-9]\.[1-9s]", "opened")


def _decode_steps(data: Json) -> Steps:
    earners = (typed(each, dict, "earners") for each in field(data, "earners", list))
    return Steps(
        matching(data.get("exercise"), "[a-z_]{1,40}", "exercise"),
        number(data.get("done"), _MOST_STEPS, "done"),
        tuple(
            Earner(number(e.get("steps"), _MOST_STEPS, "steps"), valid_text(field(e, "text", str)))
            for e in earners
        ),
        frozenset(map(valid_help, field(data, "opened", list))),
        field(data, "is_trying", bool),
    )


def _encode_steps(steps: Steps) -> Json:
    earners = [each._asdict() for each in steps.earners]
    return steps._asdict() | {"earners": earners, "opened": sorted(steps.opened)}


STEPS = Format(
    _decode_steps,
    _encode_steps,
    lambda steps: f"steps/{steps.exercise}",
    upgrades=(adding(earners=[], opened=[], is_trying=False),),
)


def saved_steps(records: Records, name: str) -> Steps:
    """A pass that has no steps to match it is from a release without steps, and is worth all."""
    exercise, saved = exercise_named(name), records.read(f"steps/{name}", STEPS) or Steps(name)
    if saved_program(records, name).is_passed and saved.done < exercise.steps_to_pass:
        return saved._replace(done=len(exercise.steps))
    return saved._replace(done=min(saved.done, len(exercise.steps)))


def save_steps(records: Records, steps: Steps) -> None:
    name = steps.exercise
    if steps != saved_steps(records, name):
        records.write(f"steps/{name}", STEPS, steps)
    if steps.done >= exercise_named(name).steps_to_pass:
        save_program(records, saved_program(records, name)._replace(is_passed=True))


def tick_steps(records: Records, name: str, done: int, text: str) -> None:
    """A tick is never taken away, and nor is the last program that earned it."""
    steps, done = saved_steps(records, name), min(done, len(exercise_named(name).steps))
    if done > steps.done:
        steps = steps._replace(done=done, is_trying=False)
    elif text not in (each.text for each in steps.earners):
        steps = steps._replace(is_trying=True)
    if done > 0:
        better = (each for each in steps.earners if each.steps > done)
        steps = steps._replace(earners=(*better, Earner(done, text)))
    save_steps(records, steps)


def passing_program(records: Records, name: str) -> str:
    """Empty if there is none. Earlier releases did not keep the program that earned a pass."""
    enough = exercise_named(name).steps_to_pass
    return next((e.text for e in saved_steps(records, name).earners if e.steps >= enough), "")
