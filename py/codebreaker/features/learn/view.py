"""A lesson's task on the board."""

from typing import NamedTuple, TypedDict

from codebreaker.app import path
from codebreaker.app.messages import Link
from codebreaker.app.modes import Context
from codebreaker.board.hints.view import hint_view
from codebreaker.board.links import lesson_route
from codebreaker.board.messages import BoardView, RowView
from codebreaker.board.notes.view import show_notes
from codebreaker.board.parts import blank_view, board_size, covered, row_view, secret_label, tile
from codebreaker.board.telling_apart import show_codes
from codebreaker.core.game import Hint
from codebreaker.core.rules import Code, score
from codebreaker.features.learn import sentences as words
from codebreaker.features.learn.demonstration import Flight, Stage, flights, stage
from codebreaker.features.learn.tasks import Fit, Lesson, Mark, Score, Separate, Task
from codebreaker.features.learn.visits import Visit
from codebreaker.progress.lessons import LessonPlace
from codebreaker.text.catalogue import Text, _, sentences

PRACTICE_TASKS = 2


class LearnPart(TypedDict):
    flights: list[Flight]
    stage: Stage | None
    is_solved: bool


class LearnView(BoardView):
    learn: LearnPart


class LessonStep(NamedTuple):
    """One task of one lesson."""

    visit: Visit
    progress: LessonPlace
    lesson: Lesson
    task: Task

    @property
    def length(self) -> int:
        return 2 if self.visit.own else len(self.lesson.examples) + PRACTICE_TASKS

    @property
    def is_a_demonstration(self) -> bool:
        """A release asked the first example too, so one that was begun is still asked."""
        return not (self.progress.has_play or self.progress.is_shown)

    @property
    def is_worked_out(self) -> bool:
        return self.is_a_demonstration or self.progress.is_solved

    @property
    def is_finished(self) -> bool:
        progress = self.progress
        return progress.is_solved and progress.task + 1 >= self.length and progress.test != "failed"

    @property
    def id(self) -> str:
        return f"{self.progress.lesson}-{self.progress.seed}"


def way_out(context: Context, step: LessonStep) -> Link | None:
    """Where the main button leads, unless that is to more of this lesson."""
    visit = step.visit
    if not (step.is_finished or visit.is_a_glance):
        return None
    if visit.back:
        return _way_back(visit)
    if visit.own:
        return path.back_to_play()
    return path.way_on(context, lesson_route(visit.lesson))


def lesson_view(context: Context, step: LessonStep, actions: list[str]) -> LearnView:
    visit, progress, task = step.visit, step.progress, step.task
    position, rules, rows = task.position, task.position.rules, _rows(step)
    number, out = progress.task + 1, way_out(context, step)
    how_far = _("{step} of {steps}", step=number, steps=max(number, step.length))
    is_uncovered = isinstance(task, Score) or (type(task) is Fit and step.is_a_demonstration)
    secret = task.secret if is_uncovered else covered(rules.pegs, position.reveal)
    view = blank_view(context, visit.route, _(step.lesson.title), rules)
    view |= {"game": step.id, "turn": progress.turn, "note": note(step).parts, "actions": actions}
    view["wakes_to_home"] = step.is_finished or not progress.has_play
    view["board"] |= {
        "size": board_size(rules, max(1, len(rows) + ("check" in actions))),
        "tiles": [] if visit.is_a_glance or progress.test else [tile(_("Step"), how_far)],
        "secret": secret,
        "secret_label": secret_label(secret),
        "rows": rows,
        "input": "code" if "check" in actions else "answer" if "answer" in actions else "none",
        "go_on": out["label"] if out else _go_on(step),
    }
    view["coach"] |= {
        "leads": True,
        "instruction": _instruction(step).parts,
        "links": [_way_back(visit)] if visit.back and not out else [],
    }
    if isinstance(task, Fit) and progress.is_shown:
        view["coach"]["suggestion"] = _a_solution(task)
    if isinstance(task, Separate):
        show_codes(view, position, _a_solution(task) if step.is_a_demonstration else progress.guess)
    if isinstance(task, Mark):
        noted = task.step.facts if step.is_a_demonstration else progress.notes.facts
        show_notes(view, position, noted, task.premises)
        view["coach"]["pane_opens"] = "always"
        view["board"]["highlight"] = list(task.step.rows) if visit.own else []
        if progress.is_shown and not progress.is_solved:
            view["coach"]["hint"] = hint_view(position, Hint("step", task.step)) | {"lesson": ""}
    moving = flights(task) if step.is_a_demonstration else []
    is_told = step.is_worked_out or progress.is_shown
    staged = stage(task, is_told) if isinstance(task, Score) else None
    return {**view, "learn": LearnPart(flights=moving, stage=staged, is_solved=progress.is_solved)}


def note(step: LessonStep) -> Text:
    task, guess = step.task, step.progress.guess
    if step.is_a_demonstration:
        return Text()
    if not step.progress.is_solved:
        is_told = step.progress.is_shown and isinstance(task, Score)
        return words.why_it_works(task, guess) if is_told else Text()
    return words.why_it_works(task, guess) if guess or not isinstance(task, Fit) else Text()


def _instruction(step: LessonStep) -> Text:
    if step.is_a_demonstration:
        return words.idea(step.lesson)
    if not step.progress.is_solved:
        test = _("Get this right first time, and the lesson is done.")
        said = words.instruction(step.task, step.lesson)
        return sentences(test, said) if step.progress.test == "asked" else said
    return _("Right! Lesson done.") if step.is_finished else _("Right!")


def _rows(step: LessonStep) -> list[RowView]:
    task = step.task
    if isinstance(task, Score):
        answer = score(task.guess, task.secret) if step.is_worked_out else None
        return [row_view(0, task.guess, answer, secret=task.secret)]
    rows = [row_view(index, *row) for index, row in enumerate(task.position.rows)]
    if isinstance(task, Separate) and step.is_a_demonstration:
        rows.append(row_view(len(rows), guess := _a_solution(task), score(guess, task.secret)))
    return rows


def _a_solution(task: Task) -> Code:
    return (task.solution() or "") if isinstance(task, Separate) else task.secret


def _way_back(visit: Visit) -> Link:
    return Link(label=_("Back to the game"), route=visit.back)


def _go_on(step: LessonStep) -> str:
    if step.is_a_demonstration:
        return _("My turn")
    return _("Next") if step.progress.is_solved else _("Check")
