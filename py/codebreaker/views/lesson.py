"""A lesson's task on the board."""

from typing import NamedTuple

from codebreaker.core.game import Hint
from codebreaker.core.route import lesson_route
from codebreaker.core.rules import Code, score
from codebreaker.lessons import LESSONS, lesson_named
from codebreaker.lessons.tasks import Fit, Lesson, Mark, Score, Separate, Task
from codebreaker.protocol import Action, Choice, Option, Settings, View
from codebreaker.store.lessons import Progress
from codebreaker.text import lessons as words
from codebreaker.text.catalogue import Text, _, sentences
from codebreaker.text.steps import tell
from codebreaker.views.hints import hint_view
from codebreaker.views.notes import notes_view, ruled_out
from codebreaker.views.parts import blank_view, board, row_view, secret_label, tile

PRACTICE_TASKS = 2


class Sitting(NamedTuple):
    """One task of one lesson."""

    progress: Progress
    lesson: Lesson
    task: Task

    @property
    def length(self) -> int:
        return len(self.lesson.examples) + PRACTICE_TASKS

    @property
    def is_finished(self) -> bool:
        return self.progress.is_solved and self.progress.task + 1 >= self.length

    @property
    def next_lesson(self) -> str | None:
        """The first not yet done, looking onwards from this one."""
        here = LESSONS.index(self.progress.lesson)
        onwards = LESSONS[here + 1 :] + LESSONS[:here]
        return next((name for name in onwards if name not in self.progress.done), None)

    @property
    def id(self) -> str:
        return f"{self.progress.lesson}-{self.progress.seed}"


def lesson_view(sitting: Sitting, actions: list[Action], settings: Settings) -> View:
    progress, task = sitting.progress, sitting.task
    position, rules, number = task.position, task.position.rules, progress.task + 1
    rows = [row_view(index, *row) for index, row in enumerate(position.rows)]
    if isinstance(task, Score):
        answer = score(task.guess, task.secret) if progress.is_solved else None
        rows = [row_view(0, task.guess, answer, secret=task.secret)]
    options = [
        Option(
            value=name,
            label=_(lesson_named(name).title) + " ✓" * (name in progress.done),
            detail="",
        )
        for name in LESSONS
    ]
    step = _("{step} of {steps}", step=number, steps=max(number, sitting.length))
    view = blank_view(lesson_route(progress.lesson), _("Lessons"), rules, settings) | {
        "game": sitting.id,
        "turn": progress.turn,
        "board": board(rules, max(1, len(rows) + ("check" in actions))),
        "tiles": [tile(_("Step"), step)],
        "rows": rows,
        "input": "code" if "check" in actions else "answer" if "answer" in actions else "none",
        "note": _note(sitting).parts,
        "actions": actions,
        "go_on": _go_on(sitting),
        "choice": Choice(label=_("Lesson"), chosen=progress.lesson, options=options),
    }
    if isinstance(task, Score):
        return view | {"secret": task.secret, "secret_label": secret_label(task.secret)}
    if isinstance(task, Fit):
        return view | {"suggestion": _a_solution(task) if progress.is_shown else ""}
    notes = notes_view(position, {*task.premises, *progress.notes.facts})
    is_shown = progress.is_shown and not progress.is_solved
    return view | {
        "pane": "notes",
        "notes": notes,
        "crossed": ruled_out(notes),
        "hint": hint_view(position, Hint("step", task.step)) | {"lesson": ""} if is_shown else None,
    }


def _a_solution(task: Fit) -> Code:
    return (task.solution() or "") if isinstance(task, Separate) else task.secret


def _note(sitting: Sitting) -> Text:
    progress, task = sitting.progress, sitting.task
    scoring = words.how_it_scores(task) if isinstance(task, Score) else Text()
    if not progress.is_solved:
        return (
            scoring
            if progress.is_shown and scoring
            else words.prompt(task, _(sitting.lesson.intro))
        )
    if not sitting.is_finished:
        reason = tell(task.position, task.step) if isinstance(task, Mark) else None
        return sentences(
            _("Right!"),
            scoring,
            *(reason.lines if reason else ()),
            reason.conclusion if reason else "",
        )
    if name := sitting.next_lesson:
        title = _(lesson_named(name).title)
        return _("Right! That is this lesson done. Next comes “{lesson}”.", lesson=title)
    return _("Right! That is every lesson done. The puzzles carry on from here.")


def _go_on(sitting: Sitting) -> str:
    if not sitting.is_finished:
        return _("Next") if sitting.progress.is_solved else _("Check")
    return _("Next lesson") if sitting.next_lesson else _("To the puzzles")
