"""The lab's tabs, an exercise, and the table after a run."""

from collections.abc import Sequence

from codebreaker.app.messages import Chart, Choice, Link, Option
from codebreaker.board.parts import bar
from codebreaker.core.rules import BULLS_AND_COWS, LEVELS, board_named
from codebreaker.features.lab.exercises import EXERCISES, exercise_named
from codebreaker.features.lab.messages import ExerciseView, LabTab, Standing
from codebreaker.features.lab.saved import LONGEST_PROGRAM, Program
from codebreaker.features.lab.words import reference
from codebreaker.solver.totals import total_of
from codebreaker.text import names
from codebreaker.text.catalogue import _, number

_BOARDS = (*LEVELS, "2x3", "3x4", BULLS_AND_COWS)


def tabs(current: str, passed: list[str]) -> list[LabTab]:
    pages = [
        (page, number(n), _("{number}. {title}", number=n, title=_(exercise_named(page).title)))
        for n, page in enumerate(EXERCISES, 1)
    ]
    pages += [("paper", _("Paper"), _("On paper")), ("guide", _("Guide"), _("Teacher’s guide"))]
    return [
        LabTab(
            label=label,
            name=name,
            route=f"lab/{page}",
            is_current=page == current,
            is_passed=page in passed,
        )
        for page, label, name in pages
    ]


def exercise_view(program: Program, board: str) -> ExerciseView:
    name, exercise = program.exercise, exercise_named(program.exercise)
    later = EXERCISES[EXERCISES.index(name) + 1 :]
    options = [
        Option(value=f"lab/{name}/{each}", label=names.board(board_named(each)), detail="")
        for each in dict.fromkeys([*_BOARDS, board])
    ]
    boards = Choice(label=_("Board"), chosen=f"lab/{name}/{board}", options=options)
    return ExerciseView(
        name=name,
        brief=list(map(_, exercise.brief)),
        helps=list(map(_, exercise.helps)),
        reference=reference(exercise.given),
        program=program.text or exercise.starter,
        starter=exercise.starter,
        solution=exercise.solution,
        longest=LONGEST_PROGRAM,
        board=board,
        boards=boards if exercise.is_strategy else None,
        next=Link(label=_("Next exercise"), route=f"lab/{later[0]}") if later else None,
    )


def standings(runs: list[tuple[str, Sequence[int]]]) -> list[Standing]:
    """Every chart has the same columns, so that they can be compared down the page."""
    longest, table = max(len(lengths) for _name, lengths in runs), []
    for name, lengths in runs:
        total, padded = total_of(lengths), [*lengths, *[0] * longest][:longest] if lengths else []
        figures = (
            [number(total), number(total / sum(lengths), 3), number(len(lengths))] if total else []
        )
        bars = [bar(number(n), names.guesses(n), games) for n, games in enumerate(padded, 1)]
        table.append(Standing(name=name, figures=figures, chart=Chart(caption=name, bars=bars)))
    return table
