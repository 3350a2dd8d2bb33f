"""`learn/<lesson>`, or `learn` for the next one."""

from functools import lru_cache
from random import Random
from typing import ClassVar

from codebreaker.app.messages import Press, Reply, Turn, View
from codebreaker.app.modes import Context, Listing, Stale, require_turn
from codebreaker.board.input import chosen_answer, full_code
from codebreaker.board.links import lesson_route
from codebreaker.board.messages import BoardView, Choose, GiveAnswer, Submit
from codebreaker.board.notes.marking import ModeWithNotes
from codebreaker.core.notes import NO_NOTES, Notes
from codebreaker.core.route import Route
from codebreaker.core.rules import Refusal, Rules, palette, valid_guess
from codebreaker.core.work import Work, at_once
from codebreaker.features.learn import sentences as words
from codebreaker.features.learn.lessons import LESSONS, lesson_named
from codebreaker.features.learn.saved import (
    PROGRESS,
    SEEDS,
    Progress,
    latest_place,
    merge_lessons,
    place_in,
    work_on,
)
from codebreaker.features.learn.tasks import Fit, Mark, Score, Separate, Task
from codebreaker.features.learn.view import LessonStep, lesson_view
from codebreaker.text import names
from codebreaker.text.catalogue import N_, Text, _, sentences


class Learn(ModeWithNotes[LessonStep]):
    name = "learn"
    merge = staticmethod(merge_lessons)
    formats: ClassVar = {"lessons": PROGRESS}
    listing = Listing(
        "cap",
        N_("Lessons"),
        N_("The rules, then one trick a minute."),
        N_(
            "Three lessons teach the rules, twelve the tricks that Hint uses, and two how to "
            "choose a guess. Each ends with fresh positions to practise on."
        ),
        has_levels=False,
        group="learn",
    )
    examples = ("", "break-a-code", "no-partials", "small-groups", "what-if")

    def open(self, context: Context, route: Route) -> Work[View]:
        progress = latest_place(context.records)
        name = route.subject.replace("-", "_")
        if not name:
            resumes = progress.lesson in LESSONS and progress.lesson not in progress.done
            undone = (each for each in LESSONS if each not in progress.done)
            name = progress.lesson if resumes else next(undone, LESSONS[0])
        if name not in LESSONS:
            raise Refusal("That link names no lesson.")
        if place := place_in(context.records, name):
            return at_once(self._view(context, place))
        start = Progress(progress.done, name, seed=context.random_number % SEEDS)
        return at_once(self._save(context, start))

    def load(self, context: Context, at: Turn) -> LessonStep:
        name = Route.parse(at["route"]).subject.replace("-", "_")
        if name not in LESSONS or not (progress := place_in(context.records, name)):
            raise Stale
        step = _lesson_step(progress)
        require_turn(at, step.id, progress.turn)
        return step

    def allowed(self, context: Context, step: LessonStep) -> list[str]:
        if step.progress.is_solved:
            return ["choose", "go_on", "practise"] if step.is_finished else ["choose", "go_on"]
        if not isinstance(step.task, Mark):
            return ["choose", "show_me", "answer" if isinstance(step.task, Score) else "check"]
        actions = ["choose", "show_me", "go_on", "note", "cross"]
        return [*actions, "undo"] if step.progress.notes.edits else actions

    def notes(self, step: LessonStep) -> tuple[Rules, Notes]:
        return step.task.position.rules, step.progress.notes

    def save_notes(self, context: Context, step: LessonStep, notes: Notes) -> BoardView:
        return self._save(context, step.progress._replace(notes=notes))

    def on_check(self, context: Context, command: Submit, step: LessonStep) -> Reply:
        assert isinstance(step.task, Fit)
        guess = valid_guess(step.task.position.rules, full_code(command))
        reply = self._judge(context, step, words.wrong_guess(step.task, guess))
        if isinstance(step.task, Separate):
            how = words.how_it_separates(step.task, guess)
            reply["message"] = sentences(Text(reply["message"]), how).parts
        return reply

    def on_answer(self, context: Context, command: GiveAnswer, step: LessonStep) -> Reply:
        assert isinstance(step.task, Score)
        answer = chosen_answer(command, step.task.position)
        return self._judge(context, step, words.wrong_answer(step.task, answer))

    def on_go_on(self, context: Context, command: Press, step: LessonStep) -> Reply:
        if isinstance(step.task, Mark) and not step.progress.is_solved:
            notes = sorted(step.progress.notes.facts)
            return self._judge(context, step, words.wrong_notes(step.task, notes))
        if not step.is_finished:
            return self.on_practise(context, command, step)
        return Reply(go=str(lesson_route(name)) if (name := step.next_lesson) else "puzzle")

    def on_practise(self, context: Context, command: Press, step: LessonStep) -> Reply:
        done, lesson, task, seed, *_rest = step.progress
        return self._reply(context, Progress(done, lesson, task + 1, seed))

    def on_choose(self, context: Context, command: Choose, step: LessonStep) -> Reply:
        if command["value"] not in LESSONS:
            raise Refusal("That link names no lesson.")
        return Reply(go=str(lesson_route(command["value"])))

    def on_show_me(self, context: Context, command: Press, step: LessonStep) -> Reply:
        view = self._save(context, step.progress._replace(is_shown=True))
        if hint := view["coach"]["hint"]:
            said = sentences(*map(Text, [*hint["lines"], hint["conclusion"]]))
            return Reply(view=view, aloud=said, message=[])
        if code := view["coach"]["suggestion"]:
            offer = _("Try {code}, and see why it works.", code=names.code(code))
            return Reply(view=view, message=offer.parts)
        return Reply(view=view, message=view["note"])

    def _judge(self, context: Context, step: LessonStep, refusal: Refusal | None) -> Reply:
        if refusal:
            raise refusal
        progress = step.progress._replace(is_solved=True, is_shown=False)
        if step._replace(progress=progress).is_finished:
            progress = progress._replace(done=tuple(sorted({*progress.done, progress.lesson})))
        return self._reply(context, progress)

    def _reply(self, context: Context, progress: Progress) -> Reply:
        view = self._save(context, progress)
        return Reply(view=view, message=view["note"])

    def _save(self, context: Context, progress: Progress) -> BoardView:
        work_on(context.records, progress)
        return self._view(context, progress)

    def _view(self, context: Context, progress: Progress) -> BoardView:
        step = _lesson_step(progress)
        return lesson_view(context, step, self.allowed(context, step))


def _lesson_step(progress: Progress) -> LessonStep:
    task = _task(progress.lesson, progress.task, progress.seed)
    # Notes from another task's board could only come from a record that was tampered with.
    fits = all(
        f.colour in palette(task.position.rules) and f.n <= len(task.secret) - f.is_about_a_hole
        for f in progress.notes.facts
    )
    return LessonStep(
        progress if fits else progress._replace(notes=NO_NOTES), lesson_named(progress.lesson), task
    )


@lru_cache(maxsize=4)
def _task(name: str, number: int, seed: int) -> Task:
    lesson = lesson_named(name)
    if number < len(lesson.examples):
        return lesson.examples[number]
    return lesson.practice(Random(f"{seed} {number}"))
