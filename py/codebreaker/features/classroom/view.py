"""The grid, where pupils are stuck, and one pupil's work."""

from collections import Counter, defaultdict

from codebreaker.app.messages import Question
from codebreaker.app.modes import Context
from codebreaker.app.path import routes, stop_at
from codebreaker.features.classroom.arrivals import LARGEST_PROGRAM_FILE
from codebreaker.features.classroom.messages import (
    Cell,
    ClassPage,
    Column,
    ProgramPage,
    PupilPage,
    PupilRow,
    Sticking,
)
from codebreaker.features.classroom.saved import MOST_PUPILS, Pupil, class_list
from codebreaker.features.classroom.tournament import (
    about_estimates,
    places,
    tournament_notes,
    written_total,
)
from codebreaker.features.classroom.words import SCREEN_WORDS
from codebreaker.school.exercises import EXERCISES, exercise_named, numbered_title
from codebreaker.text.catalogue import _, ngettext, series, template

LESSONS = [str(route) for route in routes() if route.mode == "learn"]
_STICKING_SHOWN = 3


def class_page(context: Context, hides_names: bool) -> ClassPage:
    named = class_list(context.records, hides_names)
    pupils = [pupil for _name, pupil in named]
    unchecked = sum(len(pupil.programs) - len(pupil.marks) for pupil in pupils)
    to_check = ngettext("{n} program to check", "{n} programs to check", unchecked)
    titles = _titles(context)
    return ClassPage(
        words={key: template(message) for key, message in SCREEN_WORDS.items()},
        summary=series([ngettext("{n} pupil", "{n} pupils", len(named)), *[to_check][:unchecked]]),
        limits=_(
            "Add up to {most} hand-ins, backups or .py files, of up to 20 MB each. Only their "
            "programs and path are kept: up to 1 MB, for {most} pupils.",
            most=MOST_PUPILS,
        ),
        most_files=MOST_PUPILS,
        largest_program=LARGEST_PROGRAM_FILE,
        unchecked=unchecked,
        columns=[_column(exercise, pupils) for exercise in EXERCISES],
        lesson_titles=[titles.get(lesson, "") for lesson in LESSONS],
        rows=[_row(name, pupil) for name, pupil in named],
        sticking=_sticking(named),
        tournament=places(named),
        tournament_notes=tournament_notes(pupils),
    )


def pupil_page(context: Context, name: str, pupil: Pupil, exercise: str) -> PupilPage:
    titles = _titles(context)
    return PupilPage(
        title=_("{name}: {value}", name=name, value=numbered_title(exercise)) if exercise else name,
        saved=pupil.saved,
        path=[titles[route] for route in pupil.path if route in titles],
        question=Question(
            question=_("Remove {name}?", name=name),
            consequence=_("Their programs and marks leave this page. Their file is not touched."),
            verb=_("Remove"),
        ),
        program=_program_page(pupil, exercise) if exercise in pupil.programs else None,
    )


def _titles(context: Context) -> dict[str, str]:
    return {str(route): stop["title"] for route in routes() if (stop := stop_at(context, route))}


def _column(exercise: str, pupils: list[Pupil]) -> Column:
    passed = sum(pupil.has_passed(exercise) for pupil in pupils)
    is_checked = any(exercise in pupil.marks for pupil in pupils)
    return Column(
        title=numbered_title(exercise),
        passed=_("Passed: {pupils}", pupils=passed) if is_checked else "",
    )


def _row(name: str, pupil: Pupil) -> PupilRow:
    lessons = [lesson in pupil.path for lesson in LESSONS]
    return PupilRow(
        pupil=pupil.key,
        name=name,
        cells=[_cell(pupil, exercise) for exercise in EXERCISES],
        lessons=lessons,
        lessons_done=_("{step} of {steps}", step=sum(lessons), steps=len(lessons)),
    )


def _cell(pupil: Pupil, exercise: str) -> Cell:
    mark, steps = pupil.marks.get(exercise), len(exercise_named(exercise).steps)
    cell = Cell(exercise=exercise, state="none", ticks=[], detail="", spoken=_("Not begun"))
    if exercise not in pupil.programs:
        return cell
    if not mark:
        return cell | {"state": "unchecked", "detail": _("Not checked"), "spoken": ""}
    is_passed = pupil.has_passed(exercise)
    detail = pupil.result(exercise)
    if mark["total"] and (is_passed or not mark["mistake"]):
        detail = series([detail, _("{total} guesses", total=written_total(mark))])
    done = _("Steps: {done} of {steps}.", done=mark["steps"], steps=steps)
    return cell | {
        "state": "passed" if is_passed else "stuck",
        "ticks": [step < mark["steps"] for step in range(steps)],
        "detail": detail,
        "spoken": done,
    }


def _sticking(named: list[tuple[str, Pupil]]) -> list[Sticking]:
    """The steps that hold up most pupils, each with its commonest mistake."""
    stuck: dict[tuple[str, int], dict[str, str]] = defaultdict(dict)
    for exercise in EXERCISES:
        for name, pupil in named:
            if (mark := pupil.marks.get(exercise)) and not pupil.has_passed(exercise):
                stuck[exercise, mark["steps"]][name] = mark["mistake"]
    worst = sorted(stuck, key=lambda at: (-len(stuck[at]), EXERCISES.index(at[0]), at[1]))
    return [
        Sticking(
            step=_(
                "{name}: {value}", name=numbered_title(exercise), value=_step_name(exercise, step)
            ),
            pupils=ngettext("{n} pupil", "{n} pupils", len(stuck[exercise, step])),
            mistake=_commonest(list(stuck[exercise, step].values())),
            names=list(stuck[exercise, step]),
        )
        for exercise, step in worst[:_STICKING_SHOWN]
    ]


def _commonest(mistakes: list[str]) -> str:
    if not (counts := Counter(sorted(filter(None, mistakes)))):
        return ""
    mistake, pupils = max(counts.items(), key=lambda each: each[1])
    share = _("{step} of {steps}", step=pupils, steps=len(mistakes))
    return _("{name}: {value}", name=mistake, value=share) if len(mistakes) > 1 else mistake


def _step_name(exercise: str, step: int) -> str:
    return _(exercise_named(exercise).steps[step].name)


def _program_page(pupil: Pupil, exercise: str) -> ProgramPage:
    program, mark = pupil.programs[exercise], pupil.marks.get(exercise)
    notes: list[str] = []
    if not mark:
        verdict = _("Not checked")
    elif pupil.has_passed(exercise):
        verdict = _("Passed")
    else:
        verdict = _("Next step: {name}", name=_step_name(exercise, mark["steps"]))
    if mark and mark["total"]:
        notes.append(_("{name}: {value}", name=_("Total"), value=written_total(mark)))
        notes += [about_estimates()] * mark["is_estimate"]
    if pupil.has_a_worked_solution(exercise):
        notes.append(_("This is one of the lab’s worked solutions, unchanged."))
    return ProgramPage(verdict=verdict, notes=notes, program=program, mark=mark)
