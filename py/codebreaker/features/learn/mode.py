"""`learn/<lesson>`, or `learn` for the next one. visits.py has the other ways in."""

from functools import lru_cache
from random import Random
from typing import ClassVar

from codebreaker.app.messages import Press, Reply, Stop, Turn, View
from codebreaker.app.modes import Context, Listing, Stale, require_turn
from codebreaker.board.input import chosen_answer, full_code
from codebreaker.board.links import lesson_route
from codebreaker.board.messages import BoardView, GiveAnswer, Submit
from codebreaker.board.notes.marking import ModeWithNotes
from codebreaker.core.facts import Fact
from codebreaker.core.notes import NO_NOTES, Notes
from codebreaker.core.route import Route
from codebreaker.core.rules import Code, Refusal, Rules, palette, valid_guess
from codebreaker.core.work import Work, at_once
from codebreaker.features.learn import sentences as words
from codebreaker.features.learn.lessons import LESSONS, lesson_named
from codebreaker.features.learn.tasks import Fit, Mark, Score, Task
from codebreaker.features.learn.view import LessonStep, lesson_view, note, way_out
from codebreaker.features.learn.visits import Visit, visit_of
from codebreaker.progress.lessons import (
    LESSON_PLACE,
    OWN_LESSON,
    SEEDS,
    LessonPlace,
    finish_lesson,
    latest_place,
    lessons_done,
    merge_lessons,
    place_in,
    work_on,
)
from codebreaker.store.merging import Merging
from codebreaker.text import names
from codebreaker.text.catalogue import N_, Text, _, reason, sentences


class Learn(ModeWithNotes[LessonStep]):
    name = "learn"
    formats: ClassVar = {"lessons": LESSON_PLACE, "own_lesson": OWN_LESSON}
    listing = Listing(
        "cap",
        N_("Learn"),
        N_(
            "One path of lessons and puzzles, with nothing locked. What you show in games and "
            "puzzles is ticked for you. If you keep missing one idea, its lesson is offered, "
            "with a position of your own."
        ),
        has_levels=False,
        on_the_home="no",
    )
    examples = ("", "break-a-code", "no-partials", "small-groups", "what-if/from/play")

    def open(self, context: Context, route: Route) -> Work[View]:
        visit = visit_of(context, route if route.subject else _next_lesson(context))
        if progress := _progress_in(context, visit):
            step = _lesson_step(visit, progress)
            if not (step.is_finished and "afresh" in route.rest):
                return at_once(self._view(context, step))
        return at_once(self._save(context, visit, _start(context, visit)))

    def load(self, context: Context, at: Turn) -> LessonStep:
        visit = visit_of(context, Route.parse(at["route"]))
        if not (progress := _progress_in(context, visit)):
            raise Stale
        step = _lesson_step(visit, progress)
        require_turn(at, step.id, progress.turn)
        return step

    def allowed(self, context: Context, step: LessonStep) -> list[str]:
        if step.is_finished or step.visit.is_a_glance:
            return ["go_on", "practise"]
        if step.is_a_demonstration and not step.visit.own:
            return ["go_on", "i_know_this"]
        if step.is_worked_out:
            return ["go_on"]
        if not isinstance(step.task, Mark):
            return ["show_me", "answer" if isinstance(step.task, Score) else "check"]
        actions = ["show_me", "go_on", "note", "cross"]
        return [*actions, "undo"] if step.progress.notes.edits else actions

    def stop(self, context: Context, route: Route) -> Stop:
        name = route.subject.replace("-", "_")
        return Stop(
            route=str(lesson_route(name, "afresh")),
            icon="cap",
            title=_(lesson_named(name).title),
            detail=_("Lesson"),
            is_done=name in lessons_done(context.records),
            stars=None,
        )

    def merge(self, merging: Merging) -> None:
        merge_lessons(
            merging, lambda name: _(lesson_named(name).title) if name in LESSONS else name
        )

    def notes(self, step: LessonStep) -> tuple[Rules, Notes]:
        return step.task.position.rules, step.progress.notes

    def given_notes(self, step: LessonStep) -> list[Fact]:
        return step.task.premises if isinstance(step.task, Mark) else []

    def save_notes(self, context: Context, step: LessonStep, notes: Notes) -> BoardView:
        assert isinstance(step.task, Mark)
        if refusal := words.against_the_given(step.task, step.progress.notes.facts, notes.facts):
            raise refusal
        return self._save(context, step.visit, step.progress._replace(notes=notes))

    def on_check(self, context: Context, command: Submit, step: LessonStep) -> Reply:
        assert isinstance(step.task, Fit)
        guess = valid_guess(step.task.position.rules, full_code(command))
        return self._judge(context, step, words.wrong_guess(step.task, guess), guess)

    def on_answer(self, context: Context, command: GiveAnswer, step: LessonStep) -> Reply:
        assert isinstance(step.task, Score)
        answer = chosen_answer(command, step.task.position)
        return self._judge(context, step, words.wrong_answer(step.task, answer))

    def on_go_on(self, context: Context, command: Press, step: LessonStep) -> Reply:
        if out := way_out(context, step):
            return Reply(go=out["route"])
        if isinstance(step.task, Mark) and not step.is_worked_out:
            notes = sorted(step.progress.notes.facts)
            return self._judge(context, step, words.wrong_notes(step.task, notes))
        return self._next_task(context, step)

    def on_practise(self, context: Context, command: Press, step: LessonStep) -> Reply:
        visit = step.visit
        if not (visit.is_a_glance or visit.own):
            return self._next_task(context, step)
        # The idea has just been shown, so the lesson proper goes on from its first open task.
        way = ("then", visit.back) if visit.back else ()
        proper = Visit(visit.lesson, lesson_route(visit.lesson, *way), visit.back)
        rest = _lesson_step(proper, _progress_in(context, proper) or _start(context, proper))
        if rest.is_worked_out:
            self._next_task(context, rest)
        return Reply(go=str(proper.route))

    def on_i_know_this(self, context: Context, command: Press, step: LessonStep) -> Reply:
        """Straight to the lesson's last task."""
        test = step.progress._replace(task=step.length - 1, test="asked")
        view = self._save(context, step.visit, test)
        return Reply(view=view, message=view["note"])

    def on_show_me(self, context: Context, command: Press, step: LessonStep) -> Reply:
        view = self._save(context, step.visit, _failed(step.progress)._replace(is_shown=True))
        if hint := view["coach"]["hint"]:
            said = sentences(*map(Text, [hint["conclusion"], *hint["lines"]]))
            return Reply(view=view, aloud=said, message=[])
        if code := view["coach"]["suggestion"]:
            offer = _("Try {code}, and see why it works.", code=names.code(code))
            return Reply(view=view, message=offer.parts)
        return Reply(view=view, message=view["note"])

    def _judge(
        self, context: Context, step: LessonStep, refusal: Refusal | None, guess: Code = ""
    ) -> Reply:
        if refusal:
            view = self._save(context, step.visit, _failed(step.progress)._replace(guess=guess))
            why = reason(refusal)
            if step.progress.test == "asked":
                why = sentences(why, _("Get this one right, and the lesson will start."))
            return Reply(view=view, message=why.parts, refused=True, highlight=refusal.rows)
        progress = step.progress._replace(is_solved=True, is_shown=False, guess=guess)
        view, step = self._save(context, step.visit, progress), step._replace(progress=progress)
        if step.is_finished:
            finish_lesson(context.records, progress.lesson)
        return Reply(view=view, message=note(step).parts)

    def _next_task(self, context: Context, step: LessonStep) -> Reply:
        done, lesson, task, seed, *_rest = step.progress
        task = 1 if step.progress.test == "failed" else task + 1
        view = self._save(context, step.visit, LessonPlace(done, lesson, task, seed))
        return Reply(view=view, message=view["note"])

    def _save(self, context: Context, visit: Visit, progress: LessonPlace) -> BoardView:
        if visit.own:
            context.records.write("own_lesson", OWN_LESSON, progress._replace(done=()))
        else:
            work_on(context.records, progress)
        return self._view(context, _lesson_step(visit, progress))

    def _view(self, context: Context, step: LessonStep) -> BoardView:
        return lesson_view(context, step, self.allowed(context, step))


def _failed(progress: LessonPlace) -> LessonPlace:
    return progress._replace(test="failed") if progress.test else progress


def _next_lesson(context: Context) -> Route:
    latest, done = latest_place(context.records), lessons_done(context.records)
    undone = [name for name in LESSONS if name not in done]
    return lesson_route(latest.lesson if latest.lesson in undone else [*undone, *LESSONS][0])


def _progress_in(context: Context, visit: Visit) -> LessonPlace | None:
    if visit.is_a_glance:
        return LessonPlace(lesson=visit.lesson)
    if not visit.own:
        return place_in(context.records, visit.lesson)
    progress = context.records.read("own_lesson", OWN_LESSON)
    return progress if progress and progress.seed == visit.own_seed else None


def _start(context: Context, visit: Visit) -> LessonPlace:
    seed = visit.own_seed if visit.own else context.random_number % SEEDS
    return LessonPlace(latest_place(context.records).done, visit.lesson, seed=seed)


def _lesson_step(visit: Visit, progress: LessonPlace) -> LessonStep:
    own = visit.own if progress.task else None
    task = own or _task(visit.lesson, progress.task, progress.seed)
    # Notes from another task's board could only come from a record that was tampered with.
    fits = all(
        f.colour in palette(task.position.rules) and f.n <= len(task.secret) - f.is_about_a_hole
        for f in progress.notes.facts
    )
    fits = fits and len(progress.guess) in (0, len(task.secret))
    progress = progress if fits else progress._replace(notes=NO_NOTES, guess="")
    return LessonStep(visit, progress, lesson_named(visit.lesson), task)


@lru_cache(maxsize=4)
def _task(name: str, number: int, seed: int) -> Task:
    lesson = lesson_named(name)
    if number < len(lesson.examples):
        return lesson.examples[number]
    return lesson.practice(Random(f"{seed} {number}"))
