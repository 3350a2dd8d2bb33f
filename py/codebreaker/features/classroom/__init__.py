"""`#/class`: a teacher marks the files that pupils have handed in.

These commands are run on the class's own records, which the page keeps apart from anyone's play.
No program runs here: see `sandbox`.
"""

from codebreaker.app.messages import Command, Reply, TextFile, Turn, View
from codebreaker.app.modes import Context, Mode
from codebreaker.board.parts import blank_view
from codebreaker.core.route import Route
from codebreaker.core.rules import DEFAULT_LEVEL, LEVELS
from codebreaker.core.work import Work, at_once
from codebreaker.features.classroom.arrivals import take_file
from codebreaker.features.classroom.marks import mark_after
from codebreaker.features.classroom.messages import (
    AboutPupil,
    ClassReply,
    ShowClass,
    Spreadsheet,
    TakeFile,
    ToCheck,
    WithMark,
)
from codebreaker.features.classroom.saved import PUPIL, class_list, listed, save_mark
from codebreaker.features.classroom.spreadsheet import spreadsheet
from codebreaker.features.classroom.view import class_page, pupil_page
from codebreaker.text.catalogue import N_, _

PAGE_WORDS = {
    "class_unread": N_("The saved class could not be read just now. Nothing has been changed."),
}


class Class(Mode[None]):
    name = "class"
    examples = ("",)
    player_guesses = False

    def open(self, context: Context, route: Route) -> Work[View]:
        view = blank_view(context, Route(self.name), _("The class"), LEVELS[DEFAULT_LEVEL])
        view["board"] |= {"is_shown": False, "input": "none"}
        return at_once(view | {"is_resumed": False})

    def load(self, context: Context, at: Turn) -> None:
        return None

    def allowed(self, context: Context, state: None) -> list[str]:
        return []


MODES = [Class()]


def on_class(context: Context, command: ShowClass) -> Reply:
    return ClassReply(classroom=class_page(context, command["hides_names"]))


def on_take_file(context: Context, command: TakeFile) -> Work[Reply]:
    return ClassReply(arrival=(yield from take_file(context, command)))


def on_programs_to_check(context: Context, command: Command) -> Reply:
    """Those not checked yet. If there are none, all of them again."""
    pupils = [pupil for _name, pupil in class_list(context.records)]
    is_all_checked = all(pupil.marks.keys() == pupil.programs.keys() for pupil in pupils)
    return ClassReply(
        to_check=[
            ToCheck(pupil=pupil.key, exercise=exercise, program=program)
            for pupil in pupils
            for exercise, program in pupil.programs.items()
            if is_all_checked or exercise not in pupil.marks
        ]
    )


def on_mark(context: Context, command: WithMark) -> Reply:
    """A mark is dropped if a newer program has arrived meanwhile."""
    checked, outcome = command["checked"], command["outcome"]
    pupil = context.records.read(f"pupil/{checked['pupil']}", PUPIL)
    if pupil and pupil.programs.get(checked["exercise"]) == checked["program"]:
        mark = mark_after(outcome) if isinstance(outcome, str) else outcome
        save_mark(context.records, pupil, checked["exercise"], mark)
    return Reply()


def on_pupil(context: Context, command: AboutPupil) -> Reply:
    name, pupil = listed(context.records, command["pupil"], command["hides_names"])
    return ClassReply(pupil=pupil_page(context, name, pupil, command["exercise"]))


def on_remove_pupil(context: Context, command: AboutPupil) -> Reply:
    context.records.delete(f"pupil/{command['pupil']}", PUPIL)
    return Reply()


def on_spreadsheet(context: Context, command: Spreadsheet) -> Reply:
    text = spreadsheet(context.records, command["separator"])
    name = f"code-breaker-class-{context.today}.csv"
    return ClassReply(spreadsheet=TextFile(name=name, text=text))
