"""`lab/<exercise>/<board>`, `lab/guide`, `lab/handout` and `lab/paper/<level>/<grade>/<seed>`.

A pupil's program never runs here, but in the sandbox: see sandbox/runner.py.
"""

import re
from typing import ClassVar, NamedTuple

from codebreaker.app.messages import Press, Reply, TextFile, Turn, View
from codebreaker.app.modes import Context, Listing, Mode, plain_view
from codebreaker.board.input import chosen_rules
from codebreaker.board.messages import SetUpBoard
from codebreaker.board.parts import row_view
from codebreaker.core.game import GRADES
from codebreaker.core.position import Position
from codebreaker.core.route import Route
from codebreaker.core.rules import (
    DEFAULT_LEVEL,
    LEVELS,
    Refusal,
    Row,
    board_named,
    name_of_board,
    score,
    valid_guess,
)
from codebreaker.core.work import Work, at_once
from codebreaker.features.lab import handing_in
from codebreaker.features.lab.guide import guide
from codebreaker.features.lab.messages import (
    AfterRun,
    LabPage,
    LabReply,
    OpenHelp,
    OpenProgram,
    WithText,
)
from codebreaker.features.lab.paper import paper
from codebreaker.features.lab.standings import play_rivals, standings
from codebreaker.features.lab.view import exercise_view, handout, page_title, pages
from codebreaker.features.lab.words import SCREEN_WORDS
from codebreaker.school.download import as_file
from codebreaker.school.exercises import EXERCISES, exercise_named
from codebreaker.school.files import from_file
from codebreaker.school.handed_in import COMMENTS, HANDED_IN, comments_on, present_work
from codebreaker.school.helpers import require_small
from codebreaker.school.mending import mended_after_paste, repair_of
from codebreaker.school.merge import merge_programs
from codebreaker.school.own_functions import opening_of
from codebreaker.school.programs import (
    PROGRAM,
    STEPS,
    save_program,
    save_steps,
    saved_program,
    saved_steps,
    tick_steps,
    valid_lengths,
    valid_text,
)
from codebreaker.store.fields import number
from codebreaker.text.catalogue import N_, _, sentences, template

_SEEDS = 10**6


class OpenPage(NamedTuple):
    """The page of the lab that is open."""

    name: str
    board: str = DEFAULT_LEVEL
    grade: str = GRADES[0]
    seed: int = 0

    @property
    def route(self) -> Route:
        if self.name == "paper":
            return Route("lab", self.name, (self.board, self.grade, str(self.seed)))
        return Route("lab", self.name, () if self.board == DEFAULT_LEVEL else (self.board,))


class Lab(Mode[OpenPage]):
    name = "lab"
    merge = staticmethod(merge_programs)
    on_hand_in = staticmethod(handing_in.on_hand_in)
    on_handed_in = staticmethod(handing_in.on_handed_in)
    on_someone_else = staticmethod(handing_in.on_someone_else)
    on_give_back = staticmethod(handing_in.on_give_back)
    formats: ClassVar = {
        "program": PROGRAM,
        "steps": STEPS,
        "handed_in": HANDED_IN,
        "comments": COMMENTS,
    }
    listing = Listing(
        "code",
        N_("Python lab"),
        N_(
            "A warm-up and eight exercises lead to a whole game of your own, in real Python. "
            "Programs are saved as you type, and go into backups."
        ),
        has_levels=False,
        on_the_home="link",
    )
    examples = (
        "score",
        "own",
        "own/2x3",
        "warmup",
        "whole",
        "guide",
        "handout",
        "paper/easy/gentle/1",
    )

    def open(self, context: Context, route: Route) -> Work[View]:
        page = _page_at(context, route)
        view = plain_view(context, page.route, _("Python lab"))
        return at_once(view | {"actions": self.allowed(context, page)})

    def load(self, context: Context, at: Turn) -> OpenPage:
        return _page_at(context, Route.parse(at["route"]))

    def allowed(self, context: Context, page: OpenPage) -> list[str]:
        if page.name not in EXERCISES:
            return ["lab"]
        actions = ["lab", "save_program", "open_program", "download_program", "mend"]
        actions += ["open_help", "hand_in", "handed_in", "someone_else", "give_back"]
        if exercise_named(page.name).is_strategy:
            actions += ["board", "standings", "watch"]
        return [*actions, "record_run"]

    def on_board(self, context: Context, command: SetUpBoard, page: OpenPage) -> Reply:
        require_small(rules := chosen_rules(command))
        return Reply(go=str(page._replace(board=name_of_board(rules)).route))

    def on_lab(self, context: Context, command: Press, page: OpenPage) -> Work[Reply]:
        commented = (name for name in (page.name, *EXERCISES) if comments_on(context.records, name))
        shown = LabPage(
            title=page_title(page.name),
            pages=pages(context.records, page.name),
            carry_on=f"lab/{next(commented, None) or _next_to_do(context)}",
            words={key: template(message) for key, message in SCREEN_WORDS.items()},
        )
        if page.name == "guide":
            shown["guide"] = guide()
        elif page.name == "handout":
            shown["handout"] = handout()
        elif page.name == "paper":
            shown["paper"] = yield from paper(page.board, page.grade, page.seed)
        else:
            shown["exercise"] = exercise_view(context.records, page.name, page.board)
        return LabReply(lab=shown)

    def on_save_program(self, context: Context, command: WithText, page: OpenPage) -> Reply:
        text = valid_text(command["text"])
        starter = opening_of(context.records, page.name) + exercise_named(page.name).starter
        # An emptied editor is not the starter, which is what an empty text stands for.
        text = "" if text == starter else text or "\n"
        save_program(context.records, saved_program(context.records, page.name)._replace(text=text))
        return LabReply(working=handing_in.pupil_view(context.records))

    def on_open_program(self, context: Context, command: OpenProgram, page: OpenPage) -> Reply:
        text = valid_text(from_file(bytes(command["content"])))
        if not text.strip():
            raise Refusal("That file holds no Python program. Nothing was changed.")
        return LabReply(program=TextFile(name="", text=text))

    def on_download_program(self, context: Context, command: WithText, page: OpenPage) -> Reply:
        exercise, rules = exercise_named(page.name), board_named(page.board)
        text = as_file(context.records, valid_text(command["text"]), exercise, rules)
        return LabReply(program=TextFile(name=f"lab_{page.name}.py", text=text))

    def on_open_help(self, context: Context, command: OpenHelp, page: OpenPage) -> Reply:
        steps, saved = exercise_named(page.name).steps, saved_steps(context.records, page.name)
        step = number(command["step"], len(steps), "step")
        piece = number(command["piece"], len(steps[step].helps) + 1, "piece")
        opened = f"{step + 1}.{piece + 1 if piece < len(steps[step].helps) else 's'}"
        save_steps(context.records, saved._replace(opened=saved.opened | {opened}))
        return LabReply()

    def on_mend(self, context: Context, command: WithText, page: OpenPage) -> Reply:
        """After a paste. What is not certain is only pointed at."""
        text, said = mended_after_paste(valid_text(command["text"]))
        reply = LabReply(program=TextFile(name="", text=text))
        repair, doubt = repair_of(text) or (None, "")
        if repair:
            reply["repair"] = repair
        return reply | {"message": sentences(said, doubt).parts}

    def on_record_run(self, context: Context, command: AfterRun, page: OpenPage) -> Reply:
        text = command.get("text", saved_program(context.records, page.name).text)
        tick_steps(context.records, page.name, command["steps_done"], valid_text(text))
        if not command["lengths"]:
            return LabReply()
        lengths = valid_lengths(command["lengths"])
        program = saved_program(context.records, page.name)
        save_program(context.records, program.with_run(page.board, lengths))
        return LabReply(standings=standings(context.records, page.board, lengths))

    def on_standings(self, context: Context, command: AfterRun, page: OpenPage) -> Work[Reply]:
        lengths = valid_lengths(command["lengths"])
        yield from play_rivals(board_named(page.board))
        return LabReply(standings=standings(context.records, page.board, lengths))

    def on_watch(self, context: Context, command: WithText, page: OpenPage) -> Reply:
        position, rows = Position(board_named(page.board)), []
        guesses = command["text"].split()[: position.rules.rows]
        for index, guess in enumerate(guesses):
            row = Row(valid_guess(position.rules, guess), score(guess, guesses[-1]))
            position = position.after(row)
            rows.append(row_view(index, *row, left=position.count))
        return LabReply(rows=rows)


def _page_at(context: Context, route: Route) -> OpenPage:
    name = route.subject or _next_to_do(context)
    if name == "paper":
        usual = (DEFAULT_LEVEL, GRADES[0], str(context.random_number % _SEEDS))
        level, grade, seed = (*route.rest, *usual[len(route.rest) :])[:3]
        if level not in LEVELS or grade not in GRADES or not re.fullmatch("[0-9]{1,9}", seed):
            raise Refusal("That link names no sheet of puzzles.")
        return OpenPage(name, level, grade, int(seed))
    if name in ("guide", "handout") or not exercise_named(name).is_strategy or not route.rest:
        return OpenPage(name)
    require_small(rules := board_named(route.rest[0]))
    return OpenPage(name, name_of_board(rules))


def _next_to_do(context: Context) -> str:
    """The first that is not passed. Whoever has skipped the warm-up is not sent back to it."""
    warm_up, *numbered = (present_work(context.records, name) for name in EXERCISES)
    has_gone_on = any(each.versions or each.steps.done for each in numbered)
    to_do = numbered if has_gone_on else [warm_up, *numbered]
    return next((e.program.exercise for e in to_do if not e.program.is_passed), EXERCISES[-1])
