"""The grid, where pupils are stuck, and what waits for the teacher."""

from collections import Counter, defaultdict

from codebreaker.app.messages import Link
from codebreaker.app.modes import Context
from codebreaker.app.path import routes
from codebreaker.features.classroom.arrivals import LARGEST_PROGRAM_FILE, MOST_MEGABYTES
from codebreaker.features.classroom.class_list import listed_as, listed_names
from codebreaker.features.classroom.marking import unchecked
from codebreaker.features.classroom.messages import (
    Cell,
    ClassPage,
    Column,
    Limits,
    MergeOffer,
    PupilRow,
    Sticking,
    ToLookAt,
)
from codebreaker.features.classroom.pupils import Pupil, Standing, pupils
from codebreaker.features.classroom.rows import have_one_name, may_be_one
from codebreaker.features.classroom.saved import COLUMNS
from codebreaker.features.classroom.tournament import places, tournament_notes, written_total
from codebreaker.features.classroom.words import SCREEN_WORDS
from codebreaker.school.exercises import exercise_named, numbered_title
from codebreaker.school.handed_in import LONGEST_COMMENT, OTHER
from codebreaker.store.records import Records
from codebreaker.text.catalogue import _, ngettext, series, template

LESSONS = {str(route) for route in routes() if route.mode == "learn"}
_STICKING_SHOWN = 2
_LIMITS = Limits(
    most_files=2000,
    most_unpacked=100 * 10**6,
    deepest_zip=2,
    largest_program=LARGEST_PROGRAM_FILE,
    longest_comment=LONGEST_COMMENT,
)


def class_page(context: Context, hides_names: bool) -> ClassPage:
    records = context.records
    everyone = pupils(records, hides_names)
    columns, absent = columns_of(everyone), absentees(records, everyone)
    if hides_names:
        absent = [_("Pupil {number}", number=len(everyone) + n + 1) for n in range(len(absent))]
    to_check = len(unchecked(records, everyone))
    counts = [ngettext("{n} pupil", "{n} pupils", len(everyone) + len(absent))]
    if to_check:
        counts.append(ngettext("{n} program to check", "{n} programs to check", to_check))
    return ClassPage(
        words={key: template(message) for key, message in SCREEN_WORDS.items()},
        summary=series(counts),
        about_limits=_(
            "Hand-ins, Python programs, a folder, or a zip from your school’s system. "
            "A class can hold {most} MB of programs.",
            most=MOST_MEGABYTES,
        ),
        limits=_LIMITS,
        links=[
            Link(label=_("Teacher’s guide"), route="lab/guide"),
            Link(label=_("Handout"), route="lab/handout"),
            Link(label=_("Puzzles to print"), route="lab/paper"),
        ],
        pupils_link=f"{context.site}#/lab",
        class_list="" if hides_names else "\n".join(listed_names(records)),
        unchecked=to_check,
        columns=[_column(exercise, everyone) for exercise in columns],
        has_lessons=any(pupil.path & LESSONS for pupil in everyone),
        rows=[_row(pupil, columns) for pupil in everyone]
        + [PupilRow(pupil="", name=name, cells=[], steps=0, lessons_done="") for name in absent],
        sticking=_sticking(everyone),
        to_look_at=_to_look_at(everyone),
        merge_offers=[_merge_offer(*pair) for pair in may_be_one(everyone)],
        tournament=places([(pupil.shown_as, pupil) for pupil in everyone]),
        tournament_notes=tournament_notes(everyone),
    )


def columns_of(everyone: list[Pupil]) -> list[str]:
    """Only those that somebody has begun."""
    return [name for name in COLUMNS if any(name in pupil.standings for pupil in everyone)]


def absentees(records: Records, everyone: list[Pupil]) -> list[str]:
    names = listed_names(records)
    present = Counter(listed_as(pupil.name, names) for pupil in everyone)
    return list((Counter(names) - present).elements())


def title_of(exercise: str) -> str:
    return _("Other programs") if exercise == OTHER else numbered_title(exercise)


def _column(exercise: str, everyone: list[Pupil]) -> Column:
    standings = [pupil.standings[exercise] for pupil in everyone if exercise in pupil.standings]
    passed = _("Passed: {pupils}", pupils=sum(each.state == "passed" for each in standings))
    is_checked = any(each.steps is not None for each in standings)
    return Column(title=title_of(exercise), passed=passed if is_checked else "")


def _row(pupil: Pupil, columns: list[str]) -> PupilRow:
    return PupilRow(
        pupil=pupil.key,
        name=pupil.shown_as,
        cells=[_cell(exercise, pupil.standings.get(exercise)) for exercise in columns],
        steps=pupil.steps,
        lessons_done=_("{step} of {steps}", step=len(pupil.path & LESSONS), steps=len(LESSONS)),
    )


def _cell(exercise: str, standing: Standing | None) -> Cell:
    cell = Cell(exercise=exercise, state="none", ticks=[], detail="", spoken="", has_comment=False)
    if not standing:
        return cell | {"spoken": _("Not begun")}
    cell |= {
        "state": standing.state,
        "detail": standing.result,
        "has_comment": bool(standing.comment),
    }
    if standing.steps is None:
        return cell
    mark, steps = standing.mark, len(exercise_named(exercise).steps)
    if mark and mark["total"] and (standing.state == "passed" or not mark["mistake"]):
        cell["detail"] = series([standing.result, _("{total} guesses", total=written_total(mark))])
    return cell | {
        "ticks": [step < standing.steps for step in range(steps)],
        "spoken": _("Steps: {done} of {steps}.", done=standing.steps, steps=steps),
    }


def _to_look_at(everyone: list[Pupil]) -> list[ToLookAt]:
    return [
        ToLookAt(
            pupil=pupil.key,
            exercise=exercise,
            label=_("{name}: {value}", name=pupil.shown_as, value=title_of(exercise)),
        )
        for pupil in everyone
        for exercise, standing in pupil.standings.items()
        if standing.state in ("unsure", "unfinished")
    ]


def _merge_offer(one: Pupil, other: Pupil) -> MergeOffer:
    is_one_name, names = have_one_name(one, other), {"one": one.shown_as, "other": other.shown_as}
    if is_one_name:
        text = _("{one} and {other} have the same name.", **names)
    else:
        text = _("{one} and {other} began from the same file or player.", **names)
    return MergeOffer(pupil=one.key, other=other.key, text=text, is_one_name=is_one_name)


def _sticking(everyone: list[Pupil]) -> list[Sticking]:
    """The steps that hold up most pupils, each with its commonest mistake."""
    stuck: dict[tuple[str, int], dict[str, str]] = defaultdict(dict)
    for pupil in everyone:
        for exercise, standing in pupil.standings.items():
            if standing.state == "stuck" and (mark := standing.mark):
                stuck[exercise, mark["steps"]][pupil.shown_as] = mark["mistake"]
    worst = sorted(stuck, key=lambda at: (-len(stuck[at]), COLUMNS.index(at[0]), at[1]))
    return [
        Sticking(
            step=_("{name}: {value}", name=title_of(exercise), value=step_name(exercise, step)),
            pupils=ngettext("{n} pupil", "{n} pupils", len(stuck[exercise, step])),
            mistake=_commonest(list(stuck[exercise, step].values())),
            names=sorted(stuck[exercise, step]),
        )
        for exercise, step in worst[:_STICKING_SHOWN]
    ]


def _commonest(mistakes: list[str]) -> str:
    if not (counts := Counter(sorted(filter(None, mistakes)))):
        return ""
    mistake, pupils = max(counts.items(), key=lambda each: each[1])
    share = _("{step} of {steps}", step=pupils, steps=len(mistakes))
    return _("{name}: {value}", name=mistake, value=share) if len(mistakes) > 1 else mistake


def step_name(exercise: str, step: int) -> str:
    return _(exercise_named(exercise).steps[step].name)
