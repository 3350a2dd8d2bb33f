"""What stands beside the grid: one pupil's work on an exercise, or their files."""

from codebreaker.app.messages import Option, Question
from codebreaker.app.modes import Context
from codebreaker.app.path import routes, stop_at
from codebreaker.features.classroom.messages import (
    FileLine,
    PupilPage,
    ToCheck,
    VersionPage,
    WorkPage,
)
from codebreaker.features.classroom.pupils import Pupil, Standing, pupils
from codebreaker.features.classroom.saved import File, text_of
from codebreaker.features.classroom.tournament import written_total
from codebreaker.features.classroom.view import absentees, step_name, title_of
from codebreaker.school.exercises import exercise_named
from codebreaker.school.handed_in import OTHER
from codebreaker.school.messages import Mark
from codebreaker.store.records import Records
from codebreaker.text.catalogue import _, all_of, ngettext, sentences, series

_GIVES_EVERY_HELPER = "own"


def work_page(records: Records, pupil: Pupil, standing: Standing) -> WorkPage:
    name, versions = standing.exercise, standing.versions
    runs_as = _GIVES_EVERY_HELPER if name == OTHER else name
    return WorkPage(
        title=_("{name}: {value}", name=pupil.shown_as, value=title_of(name)),
        versions=[
            VersionPage(
                label=_("Version {number} of {versions}", number=n, versions=len(versions)),
                checked=ToCheck(exercise=name, text=each.text, program=text_of(records, each.text)),
                verdict=_verdict(name, each.mark),
                mark=each.mark,
            )
            for n, each in enumerate(versions, 1)
        ],
        help=_help_opened(standing),
        comment=standing.comment,
        steps=[] if name == OTHER else _steps_to_choose(standing),
        overruled="" if standing.overruled is None else str(standing.overruled),
        runs_as=runs_as,
        is_a_game=exercise_named(runs_as).is_a_game,
    )


def _verdict(exercise: str, mark: Mark | None) -> str:
    if exercise == OTHER:
        return _("It fits no exercise, so it is not checked.")
    if not mark:
        return _("Not checked")
    if mark["steps"] >= exercise_named(exercise).steps_to_pass:
        verdict = _("Passed")
    else:
        verdict = _("Next step: {name}", name=step_name(exercise, mark["steps"]))
    total = _("{total} guesses", total=written_total(mark))
    return series([verdict, total]) if mark["total"] else verdict


def _help_opened(standing: Standing) -> str:
    if standing.opened is None:
        return ""
    steps = range(len(exercise_named(standing.exercise).steps))
    solved = [step_name(standing.exercise, n) for n in steps if f"{n + 1}.s" in standing.opened]
    pieces = sum(not piece.endswith(".s") for piece in standing.opened)
    if not standing.opened:
        return _("By their own report, they opened no help.")
    return sentences(
        ngettext(
            "By their own report, they opened {n} piece of help.",
            "By their own report, they opened {n} pieces of help.",
            pieces,
        ),
        _("Solutions opened: {steps}.", steps=all_of(solved)) if solved else _("No solution."),
    )


def _steps_to_choose(standing: Standing) -> list[Option]:
    steps, mark = len(exercise_named(standing.exercise).steps), standing.mark
    checked = _("{step} of {steps}, as checked", step=mark["steps"], steps=steps) if mark else ""
    return [
        Option(value="", label=checked or _("Not checked"), detail=""),
        *(
            Option(value=str(n), label=_("{step} of {steps}", step=n, steps=steps), detail="")
            for n in range(steps + 1)
        ),
    ]


def pupil_page(context: Context, pupil: Pupil, hides_names: bool) -> PupilPage:
    everyone = pupils(context.records, hides_names)
    others = (each for each in everyone if each.key != pupil.key)
    return PupilPage(
        title=pupil.shown_as,
        name="" if hides_names else pupil.name,
        files=[FileLine(file=file.key, label=_about(file, hides_names)) for file in pupil.files],
        others=[Option(value=each.key, label=each.shown_as, detail="") for each in others],
        absent=[] if hides_names else absentees(context.records, everyone),
        path=[stop_at(context, route)["title"] for route in routes() if str(route) in pupil.path],
        question=Question(
            question=_("Remove {name}?", name=pupil.shown_as),
            consequence=_("Their programs, marks and comments leave this page."),
            verb=_("Remove"),
        ),
    )


def _about(file: File, hides_names: bool) -> str:
    exercises = series(map(title_of, file.work)) or _("Nothing yet.")
    name = file.file_name or file.name
    return exercises if hides_names else _("{name}: {value}", name=name, value=exercises)
