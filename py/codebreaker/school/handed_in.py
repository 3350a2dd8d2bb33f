"""What passes between a pupil and a teacher: the work as it was handed in, and the comments."""

from typing import NamedTuple

from codebreaker.school.exercises import EXERCISES
from codebreaker.school.programs import (
    PROGRAM,
    STEPS,
    Program,
    Steps,
    program_name,
    save_program,
    save_steps,
    saved_program,
    saved_steps,
)
from codebreaker.store.fields import Json, field, matching, typed
from codebreaker.store.format import Format
from codebreaker.store.records import Records

LONGEST_COMMENT = 2000
OTHER = "other"
"""In place of an exercise, for a program that fits none."""


class ExerciseWork(NamedTuple):
    program: Program
    steps: Steps

    @property
    def versions(self) -> list[str]:
        """The present program, and then each other that earned a tick."""
        texts = [self.program.text, *(each.text for each in self.steps.earners)]
        return [text for text in dict.fromkeys(texts) if text.strip()]


class HandedIn(NamedTuple):
    exercise: str
    work: ExerciseWork | None = None
    """None in a hand-in, or in work that a teacher returns: it is all that the file holds."""


def _decode(data: Json) -> HandedIn:
    name = matching(data.get("exercise"), "[a-z_]{1,40}", "exercise")
    if data.get("program") is None:
        return HandedIn(name)
    program = PROGRAM.from_json(program_name(name), data["program"])
    return HandedIn(
        name, ExerciseWork(program, STEPS.from_json(f"steps/{name}", data.get("steps")))
    )


def _encode(handed: HandedIn) -> Json:
    if not (work := handed.work):
        return {"exercise": handed.exercise}
    program, steps = PROGRAM.to_json(work.program), STEPS.to_json(work.steps)
    return {"exercise": handed.exercise, "program": program, "steps": steps}


HANDED_IN = Format(_decode, _encode, lambda handed: f"handed_in/{handed.exercise}")


def present_work(records: Records, name: str) -> ExerciseWork:
    return ExerciseWork(saved_program(records, name), saved_steps(records, name))


def work_handed_in(records: Records, name: str) -> ExerciseWork:
    if not (handed := records.read(f"handed_in/{name}", HANDED_IN)):
        return ExerciseWork(Program(name), Steps(name))
    return handed.work or present_work(records, name)


def note_handed_in(records: Records, name: str, work: ExerciseWork | None) -> None:
    records.write(f"handed_in/{name}", HANDED_IN, HandedIn(name, work))


def not_handed_in(records: Records) -> list[str]:
    """The exercises that have a program which no hand-in has held."""

    def is_new(name: str) -> bool:
        return bool(
            {*present_work(records, name).versions} - {*work_handed_in(records, name).versions}
        )

    return list(filter(is_new, EXERCISES))


def work_since(records: Records) -> Records:
    """All that was written after the last hand-in, with just the ticks that it earned."""
    since = Records({})
    for name in not_handed_in(records):
        (program, steps), before = present_work(records, name), work_handed_in(records, name)
        earners = tuple(each for each in steps.earners if each.text not in before.versions)
        done = max((each.steps for each in earners), default=0)
        text = earners[0].text if program.text in before.versions else program.text
        save_program(since, Program(name, text))
        opened = steps.opened - before.steps.opened
        save_steps(since, Steps(name, done, earners, opened, steps.is_trying))
    return since


def go_back_to_what_was_handed_in(records: Records) -> None:
    for name in not_handed_in(records):
        program, steps = work_handed_in(records, name)
        save_program(records, program)
        records.write(f"steps/{name}", STEPS, steps)


class Comments(NamedTuple):
    exercise: str
    texts: tuple[str, ...] = ()


COMMENTS = Format(
    lambda data: Comments(
        matching(data.get("exercise"), "[a-z_]{1,40}", "exercise"),
        tuple(typed(text, str, "texts") for text in field(data, "texts", list)),
    ),
    Comments._asdict,
    lambda comments: f"comments/{comments.exercise}",
)


def comments_on(records: Records, name: str) -> tuple[str, ...]:
    return (records.read(f"comments/{name}", COMMENTS) or Comments(name)).texts


def save_comments(records: Records, name: str, texts: tuple[str, ...]) -> None:
    records.write(f"comments/{name}", COMMENTS, Comments(name, texts))
