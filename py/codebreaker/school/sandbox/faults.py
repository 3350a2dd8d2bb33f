"""Say what stopped a pupil's program, and where."""

from collections.abc import Iterator
from types import FrameType
from typing import NamedTuple

from codebreaker.core.rules import Refusal
from codebreaker.school.mending import repair_of
from codebreaker.school.messages import Repair
from codebreaker.school.mistake import Mistake
from codebreaker.school.prose import as_lead, as_output, prose
from codebreaker.school.sandbox.checking import NotWritten
from codebreaker.school.sandbox.console import AskedInACheck, PrintedTooMuch
from codebreaker.school.sandbox.errors import plain_sentence
from codebreaker.school.sandbox.program import FILE
from codebreaker.text.catalogue import Text, _, reason, sentences

_MOST_CALLS_SHOWN, _LONGEST_ERROR = 5, 400


class Fault(NamedTuple):
    name: str
    """A few words under which a teacher can count it."""
    message: Text
    lines: list[int]
    on_the_line: str = ""
    repair: Repair | None = None


def fault_of(error: BaseException, source: str) -> Fault:
    name = _name_of(error)
    if isinstance(error, NotWritten):
        return Fault(name, reason(error), [])
    if isinstance(error, Mistake):
        lines = [error.line] if error.line else lines_of(error)
        return Fault(name, sentences(as_lead(error.name), reason(error)), lines)
    lines, repair, pythons = lines_of(error), None, ""
    if isinstance(error, SyntaxError) and error.filename == FILE and (found := repair_of(source)):
        repair, said = found
        lines = [repair["line"]]
    elif not (said := _in_our_words(error)):
        frames = [frame for frame, _line in _pupils_frames(error)][-1:]
        said = plain_sentence(error, [n for f in frames for n in (*f.f_locals, *f.f_globals)])
        pythons = as_output(_in_pythons_words(error)[:_LONGEST_ERROR])
    where = as_lead(_("Error in line {line}", line=str(lines[-1]))) if lines else ""
    return Fault(name, sentences(where, said, pythons), lines, said, repair)


def _name_of(error: BaseException) -> str:
    if isinstance(error, Mistake):
        return error.name
    if isinstance(error, NotWritten):
        return _("A function is missing")
    if isinstance(error, PrintedTooMuch):
        return _("An endless loop")
    return type(error).__name__ if type(error).__module__ == "builtins" else _("An error")


def lines_of(error: BaseException) -> list[int]:
    """The pupil's lines that led to `error`, ending with the one at fault."""
    lines = [line for _frame, line in _pupils_frames(error)]
    if isinstance(error, SyntaxError) and error.filename == FILE and error.lineno:
        lines.append(error.lineno)
    return list(dict.fromkeys(reversed(lines)))[_MOST_CALLS_SHOWN - 1 :: -1]


def _pupils_frames(error: BaseException) -> Iterator[tuple[FrameType, int]]:
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILE and step.tb_lineno:
            yield step.tb_frame, step.tb_lineno
        step = step.tb_next


def _in_our_words(error: BaseException) -> Text:
    """For what Python's own message would not help with."""
    match error:
        case Refusal():
            return reason(error)
        case ModuleNotFoundError(name=str(name)):
            return _("The lab has no module “{name}”.", name=name[:40])
        case AskedInACheck():
            return prose(_("No `input` is needed here. The function is given all that it needs."))
        case PrintedTooMuch():
            return _("The program printed so much that it was stopped. Look for an endless loop.")
        case RecursionError():
            return _("A function called itself too many times. Check that it has a way to stop.")
        case MemoryError():
            return _("The program ran out of memory. Look for a list that never stops growing.")
        case SystemExit():
            return _("The program ended itself with exit, so nothing more was run.")
    return Text()


def _in_pythons_words(error: BaseException) -> str:
    """With its "Did you mean", which needs the frames."""
    from traceback import format_exception

    said = [text for text in format_exception(error, limit=0, chain=False) if text[0] != " "]
    return "".join(said).strip()
