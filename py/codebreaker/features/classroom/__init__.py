"""`#/class`: a teacher marks the files that pupils have handed in.

These commands are run on the class's own records, which the page keeps apart from anyone's play.
No program runs here: see `school.marking`.
"""

from codebreaker.app.messages import Command, Reply, TextFile
from codebreaker.app.modes import Context, Screen
from codebreaker.core.work import Work
from codebreaker.features.classroom.arrivals import take_file
from codebreaker.features.classroom.messages import (
    AboutPupil,
    ClassReply,
    ShowClass,
    TakeFile,
    ToCheck,
    WithMark,
)
from codebreaker.features.classroom.saved import PUPIL, class_list, listed, save_mark
from codebreaker.features.classroom.spreadsheet import spreadsheet
from codebreaker.features.classroom.view import class_page, pupil_page
from codebreaker.school.marks import mark_after
from codebreaker.text.catalogue import N_

PAGE_WORDS = {
    "class_unread": N_("The saved class could not be read just now. Nothing has been changed."),
}


class Class(Screen):
    name = "class"
    heading = N_("The class")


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


def on_clear_class(context: Context, command: Command) -> Reply:
    context.records.writes |= dict.fromkeys(context.records.keys())
    return Reply()


def on_spreadsheet(context: Context, command: Command) -> Reply:
    text = spreadsheet(context.records)
    name = f"code-breaker-class-{context.today}.csv"
    return ClassReply(spreadsheet=TextFile(name=name, text=text))
