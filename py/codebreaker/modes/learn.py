"""Lessons: `learn/<lesson>`, or `learn` for the next one."""

from functools import lru_cache
from random import Random

from codebreaker.core.notes import NO_NOTES, Notes
from codebreaker.core.position import Position
from codebreaker.core.route import Route, lesson_route
from codebreaker.core.rules import (
    Answer,
    Code,
    Refusal,
    palette,
    valid_guess,
)
from codebreaker.core.work import Work, at_once
from codebreaker.lessons import LESSONS, lesson_named
from codebreaker.lessons.tasks import Fit, Mark, Score, Separate, Task
from codebreaker.modes.base import Context, Listing, Mode, Stale, require_turn
from codebreaker.protocol import Action, Reply, Turn, View
from codebreaker.store.lessons import SEEDS, Progress, latest_place, place_in, work_on
from codebreaker.text import lessons as words
from codebreaker.text import names
from codebreaker.text.catalogue import N_, Text, _, sentences
from codebreaker.views.lesson import Sitting, lesson_view


class Learn(Mode[Sitting]):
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

    def load(self, context: Context, at: Turn) -> Sitting:
        name = Route.parse(at["route"]).subject.replace("-", "_")
        if name not in LESSONS or not (progress := place_in(context.records, name)):
            raise Stale
        sitting = _sitting(progress)
        require_turn(at, sitting.id, progress.turn)
        return sitting

    def allowed(self, context: Context, state: Sitting) -> list[Action]:
        if state.progress.is_solved:
            return ["choose", "go_on", "practise"] if state.is_finished else ["choose", "go_on"]
        if not isinstance(state.task, Mark):
            return ["choose", "show_me", "answer" if isinstance(state.task, Score) else "check"]
        actions: list[Action] = ["choose", "show_me", "go_on", "note", "cross"]
        return [*actions, "undo"] if state.progress.notes.edits else actions

    def position(self, state: Sitting) -> Position:
        return state.task.position

    def notes(self, state: Sitting) -> Notes:
        return state.progress.notes

    def save_notes(self, context: Context, state: Sitting, notes: Notes) -> View:
        return self._save(context, state.progress._replace(notes=notes))

    def check(self, context: Context, state: Sitting, code: Code, row: int | None) -> Work[Reply]:
        assert isinstance(state.task, Fit)
        guess = valid_guess(state.task.position.rules, code)
        reply = yield from self._judge(context, state, words.wrong_guess(state.task, guess))
        if isinstance(state.task, Separate):
            reply["message"] = sentences(
                Text(reply["message"]), words.how_it_separates(state.task, guess)
            ).parts
        return reply

    def answer(self, context: Context, state: Sitting, row: int, answer: Answer) -> Work[Reply]:
        assert isinstance(state.task, Score)
        return self._judge(context, state, words.wrong_answer(state.task, answer))

    def go_on(self, context: Context, state: Sitting) -> Work[Reply]:
        if isinstance(state.task, Mark) and not state.progress.is_solved:
            notes = sorted(state.progress.notes.facts)
            return self._judge(context, state, words.wrong_notes(state.task, notes))
        if not state.is_finished:
            return self.next_task(context, state)
        name = state.next_lesson
        return at_once(Reply(go=str(lesson_route(name)) if name else "puzzle"))

    def start_anew(self, context: Context, state: Sitting, choice: str | None) -> Work[Reply]:
        if choice not in LESSONS:
            raise Refusal("That link names no lesson.")
        return at_once(Reply(go=str(lesson_route(choice))))

    def next_task(self, context: Context, state: Sitting) -> Work[Reply]:
        done, lesson, task, seed, *_rest = state.progress
        return self._reply(context, Progress(done, lesson, task + 1, seed))

    def show(self, context: Context, state: Sitting) -> Work[Reply]:
        view = self._save(context, state.progress._replace(is_shown=True))
        if hint := view["hint"]:
            said = sentences(*map(Text, [*hint["lines"], hint["conclusion"]]))
            return at_once(Reply(view=view, aloud=said, message=[]))
        if view["suggestion"]:
            offer = _("Try {code}, and see why it works.", code=names.code(view["suggestion"]))
            return at_once(Reply(view=view, message=offer.parts))
        return at_once(Reply(view=view, message=view["note"]))

    def _judge(self, context: Context, state: Sitting, refusal: Refusal | None) -> Work[Reply]:
        if refusal:
            raise refusal
        progress = state.progress._replace(is_solved=True, is_shown=False)
        if state._replace(progress=progress).is_finished:
            progress = progress._replace(done=tuple(sorted({*progress.done, progress.lesson})))
        return self._reply(context, progress)

    def _reply(self, context: Context, progress: Progress) -> Work[Reply]:
        view = self._save(context, progress)
        return at_once(Reply(view=view, message=view["note"]))

    def _save(self, context: Context, progress: Progress) -> View:
        work_on(context.records, progress)
        return self._view(context, progress)

    def _view(self, context: Context, progress: Progress) -> View:
        sitting = _sitting(progress)
        return lesson_view(sitting, self.allowed(context, sitting), context.settings)


def _sitting(progress: Progress) -> Sitting:
    task = _task(progress.lesson, progress.task, progress.seed)
    # Notes from another task's board could only come from a record that was tampered with.
    fits = all(
        f.colour in palette(task.position.rules) and f.n <= len(task.secret) - f.is_about_a_hole
        for f in progress.notes.facts
    )
    return Sitting(
        progress if fits else progress._replace(notes=NO_NOTES), lesson_named(progress.lesson), task
    )


@lru_cache(maxsize=4)
def _task(name: str, number: int, seed: int) -> Task:
    lesson = lesson_named(name)
    if number < len(lesson.examples):
        return lesson.examples[number]
    return lesson.practice(Random(f"{seed} {number}"))


MODE = Learn()
