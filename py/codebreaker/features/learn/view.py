"""A lesson's task on the board."""

from typing import NamedTuple

from codebreaker.app.messages import Choice, Option
from codebreaker.app.modes import Context
from codebreaker.board.hints.steps import tell
from codebreaker.board.hints.view import hint_view
from codebreaker.board.links import lesson_route
from codebreaker.board.messages import BoardView
from codebreaker.board.notes.view import show_notes
from codebreaker.board.parts import blank_view, board_size, row_view, secret_label, tile
from codebreaker.core.game import Hint
from codebreaker.core.rules import Code, score
from codebreaker.features.learn import sentences as words
from codebreaker.features.learn.lessons import LESSONS, lesson_named
from codebreaker.features.learn.saved import Progress
from codebreaker.features.learn.tasks import Fit, Lesson, Mark, Score, Separate, Task
from codebreaker.text.catalogue import Text, _, sentences

PRACTICE_TASKS = 2


class LessonStep(NamedTuple):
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


def lesson_view(context: Context, step: LessonStep, actions: list[str]) -> BoardView:
    progress, task = step.progress, step.task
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
    how_far = _("{step} of {steps}", step=number, steps=max(number, step.length))
    view = blank_view(context, lesson_route(progress.lesson), _("Lessons"), rules)
    view |= {"game": step.id, "turn": progress.turn, "note": _note(step).parts, "actions": actions}
    view["board"] |= {
        "size": board_size(rules, max(1, len(rows) + ("check" in actions))),
        "tiles": [tile(_("Step"), how_far)],
        "rows": rows,
        "input": "code" if "check" in actions else "answer" if "answer" in actions else "none",
        "go_on": _go_on(step),
        "choice": Choice(label=_("Lesson"), chosen=progress.lesson, options=options),
    }
    if isinstance(task, Score):
        view["board"] |= {"secret": task.secret, "secret_label": secret_label(task.secret)}
    elif isinstance(task, Fit):
        view["coach"]["suggestion"] = _a_solution(task) if progress.is_shown else ""
    else:
        show_notes(view, position, {*task.premises, *progress.notes.facts})
        view["coach"]["pane_opens"] = "always"
        if progress.is_shown and not progress.is_solved:
            view["coach"]["hint"] = hint_view(position, Hint("step", task.step)) | {"lesson": ""}
    return view


def _a_solution(task: Fit) -> Code:
    return (task.solution() or "") if isinstance(task, Separate) else task.secret


def _note(step: LessonStep) -> Text:
    progress, task = step.progress, step.task
    scoring = words.how_it_scores(task) if isinstance(task, Score) else Text()
    if not progress.is_solved:
        return (
            scoring if progress.is_shown and scoring else words.prompt(task, _(step.lesson.intro))
        )
    if not step.is_finished:
        reason = tell(task.position, task.step) if isinstance(task, Mark) else None
        return sentences(
            _("Right!"),
            scoring,
            *(reason.lines if reason else ()),
            reason.conclusion if reason else "",
        )
    if name := step.next_lesson:
        title = _(lesson_named(name).title)
        return _("Right! That is this lesson done. Next comes “{lesson}”.", lesson=title)
    return _("Right! That is every lesson done. The puzzles carry on from here.")


def _go_on(step: LessonStep) -> str:
    if not step.is_finished:
        return _("Next") if step.progress.is_solved else _("Check")
    return _("Next lesson") if step.next_lesson else _("To the puzzles")
