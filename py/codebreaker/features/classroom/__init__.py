"""`#/class`: a teacher marks the files that pupils have handed in, and answers them.

These commands are run on the class's own records, which the page keeps apart from anyone's play.
No program runs here: see `school.marking`.
"""

from codebreaker.app.messages import Command, Question, Reply, TextFile
from codebreaker.app.modes import Context, Listing, Screen
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work
from codebreaker.features.classroom.arrivals import take_file
from codebreaker.features.classroom.class_file import is_a_class, on_save_class, read_class
from codebreaker.features.classroom.class_list import names_in
from codebreaker.features.classroom.marking import (
    on_comment,
    on_marks,
    on_overrule,
    on_programs_to_check,
)
from codebreaker.features.classroom.messages import (
    Arrival,
    ClassReply,
    Incoming,
    InOrder,
    SetList,
    ShowClass,
    ShowPupil,
    TakeFiles,
)
from codebreaker.features.classroom.one_pupil import pupil_page, work_page
from codebreaker.features.classroom.pupils import pupil_at
from codebreaker.features.classroom.returning import on_return_work
from codebreaker.features.classroom.rows import (
    on_keep_apart,
    on_merge_namesakes,
    on_merge_pupils,
    on_remove_pupil,
    on_rename_pupil,
    on_split_file,
)
from codebreaker.features.classroom.saved import CLASS_LIST
from codebreaker.features.classroom.spreadsheet import spreadsheet
from codebreaker.features.classroom.upgrades import upgrade
from codebreaker.features.classroom.view import class_page
from codebreaker.store.records import Records
from codebreaker.text.catalogue import N_, _, ngettext, reason

__all__ = [
    "on_comment", "on_keep_apart", "on_marks", "on_merge_namesakes", "on_merge_pupils",
    "on_overrule", "on_programs_to_check", "on_remove_pupil", "on_rename_pupil", "on_return_work",
    "on_save_class", "on_split_file",
]  # fmt: skip

PAGE_WORDS = {
    "class_unread": N_("The saved class could not be read just now. Nothing has been changed."),
}


class Class(Screen):
    name = "class"
    heading = N_("For teachers")
    listing = Listing("cap", N_("For teachers"), has_levels=False, on_the_home="link")


MODES = [Class()]


def on_class(context: Context, command: ShowClass) -> Reply:
    """The page sends this before any other command."""
    upgrade(context.records)
    return ClassReply(classroom=class_page(context, command["hides_names"]))


def on_take_files(context: Context, command: TakeFiles) -> Work[Reply]:
    arrivals = []
    for file in command["files"]:
        if not is_a_class(file.get("text", "")):
            arrivals.append((yield from take_file(context, file)))
        elif context.records.keys() and not command.get("may_replace"):
            context.records.writes.clear()
            question = Question(
                question=_("Open another class?"),
                consequence=_("This class is saved to a file first, and then leaves the page."),
                verb=_("Save and open"),
            )
            return ClassReply(replace_class=question)
        else:
            arrivals.append((yield from _open_class(context, file)))
        yield
    return ClassReply(arrivals=arrivals)


def _open_class(context: Context, file: Incoming) -> Work[Arrival]:
    try:
        opened = yield from read_class(file["text"])
    except Refusal as refusal:
        return Arrival(file=file["path"], is_taken=False, said=reason(refusal))
    context.records.replace_all(opened)
    return Arrival(file=file["path"], is_taken=True, said="")


def on_pupil(context: Context, command: ShowPupil) -> Reply:
    pupil = pupil_at(context.records, command["pupil"], command["hides_names"])
    if standing := pupil.standings.get(command["exercise"]):
        return ClassReply(work=work_page(context.records, pupil, standing))
    return ClassReply(pupil=pupil_page(context, pupil, command["hides_names"]))


def on_class_list(context: Context, command: SetList) -> Reply:
    if names := names_in(command["text"]):
        context.records.write("list", CLASS_LIST, names)
    else:
        context.records.delete("list", CLASS_LIST)
    said = ngettext("The class list has {n} name.", "The class list has {n} names.", len(names))
    return Reply(message=said.parts)


def on_clear_class(context: Context, command: Command) -> Reply:
    context.records.replace_all(Records({}))
    return Reply()


def on_spreadsheet(context: Context, command: InOrder) -> Reply:
    text = spreadsheet(context.records, command["order"])
    name = f"code-breaker-class-{context.today}.csv"
    return ClassReply(spreadsheet=TextFile(name=name, text=text))
