"""The lab's list of pages, and an exercise."""

from codebreaker.app.messages import Choice, Link, Option
from codebreaker.board.parts import board_size
from codebreaker.core.rules import BULLS_AND_COWS, LEVELS, board_named, score
from codebreaker.features.lab.handing_in import pupil_view
from codebreaker.features.lab.messages import (
    EarlierProgram,
    ExerciseView,
    HandoutExercise,
    Helper,
    StepView,
)
from codebreaker.school.cases import pegs
from codebreaker.school.exercises import EXERCISES, Exercise, Step, exercise_named, numbered_title
from codebreaker.school.handed_in import OTHER, comments_on
from codebreaker.school.modules import USUAL_MODULES
from codebreaker.school.own_functions import opening_of
from codebreaker.school.programs import LONGEST_PROGRAM, Earner, saved_program, saved_steps
from codebreaker.school.prose import as_program, prose
from codebreaker.store.records import Records
from codebreaker.text import names
from codebreaker.text.catalogue import N_, Words, _, series

_BOARDS = (*LEVELS, "2x3", "3x4", BULLS_AND_COWS)
_TEACHERS_PAGES = {
    "paper": N_("On paper"),
    "handout": N_("Handout"),
    "guide": N_("Teacher’s guide"),
}
_HELPERS = {
    "score": ("score(guess, secret)", N_("the answer, as two numbers")),
    "groups": ("groups(guess, codes)", N_("a dictionary, from each answer to its codes")),
    "CODES": ("CODES", N_("a list of every code")),
    "show": ("show(code, answer)", N_("prints codes and answers as pegs")),
}


def page_title(name: str) -> str:
    return _(_TEACHERS_PAGES[name]) if name in _TEACHERS_PAGES else numbered_title(name)


def pages(records: Records, current: str) -> Choice:
    def option(name: str) -> Option:
        is_passed = name in EXERCISES and saved_program(records, name).is_passed
        tick = "✓ " if is_passed else ""
        comment = " ✎" if comments_on(records, name) else ""
        return Option(value=f"lab/{name}", label=tick + page_title(name) + comment, detail="")

    options = list(map(option, [*EXERCISES, *_TEACHERS_PAGES]))
    return Choice(label=_("Exercise"), chosen=f"lab/{current}", options=options)


def exercise_view(records: Records, name: str, board: str) -> ExerciseView:
    exercise, saved = exercise_named(name), saved_steps(records, name)
    opening = opening_of(records, name)
    helpers = [_HELPERS[each] for each in exercise.given]
    later = EXERCISES[EXERCISES.index(name) + 1 :]
    options = [
        Option(value=f"lab/{name}/{each}", label=names.board(board_named(each)), detail="")
        for each in dict.fromkeys([*_BOARDS, board])
    ]
    boards = Choice(label=_("Board"), chosen=f"lab/{name}/{board}", options=options)
    return ExerciseView(
        name=name,
        steps=_steps(exercise, opening_of(records, name, is_a_solution=True), saved.opened),
        steps_done=saved.done,
        earlier=[_earlier(exercise, each) for each in saved.earners],
        comments=[*comments_on(records, name), *comments_on(records, OTHER)],
        working=pupil_view(records),
        helpers=[Helper(program=call, detail=_(detail)) for call, detail in helpers],
        reference=_reference(helpers, exercise.is_strategy),
        program=saved_program(records, name).text or opening + exercise.starter,
        starter=opening + exercise.starter,
        longest=LONGEST_PROGRAM,
        is_a_game=exercise.is_a_game,
        board=board,
        size=board_size(board_named(board)),
        boards=boards if exercise.is_strategy else None,
        next=Link(label=_("Next exercise"), route=f"lab/{later[0]}") if later else None,
    )


def handout() -> list[HandoutExercise]:
    exercises = {numbered_title(name): exercise_named(name) for name in EXERCISES}
    return [
        HandoutExercise(title=title, starter=each.starter, steps=_steps(each, "", frozenset()))
        for title, each in exercises.items()
    ]


def _earlier(exercise: Exercise, earner: Earner) -> EarlierProgram:
    label = _("Steps: {done} of {steps}.", done=earner.steps, steps=len(exercise.steps))
    return EarlierProgram(label=label, text=earner.text)


def _steps(exercise: Exercise, opening: str, opened: frozenset[str]) -> list[StepView]:
    return [
        _step_view(step, dict(exercise.figures))
        | {
            "solution": opening + step.solution,
            "helps_opened": sum(each.startswith(f"{number}.") for each in opened),
        }
        for number, step in enumerate(exercise.steps, 1)
    ]


def _step_view(step: Step, figures: dict[str, int]) -> StepView:
    example = [pegs(_("Secret"), secret) for secret in step.example[:1]]
    example += [pegs(_("Guess"), each, score(each, step.example[0])) for each in step.example[1:]]
    return StepView(
        label=_(step.name),
        is_extra=step.is_extra,
        task=[prose(_(text, **figures)).parts for text in step.task],
        example=example,
        helps=[prose(_(text)).parts for text in step.helps],
        solution=step.solution,
        helps_opened=0,
    )


def _reference(helpers: list[tuple[str, str]], is_strategy: bool) -> list[Words]:
    lines = [_("{name}: {value}", name=as_program(call), value=_(what)) for call, what in helpers]
    if is_strategy:
        lines.append(prose(_("Each row in `history` is `(guess, (exact, partial))`.")))
    modules = series(map(as_program, USUAL_MODULES))
    lines.append(_("You can import {modules} and many more.", modules=modules))
    return [line.parts for line in lines]
