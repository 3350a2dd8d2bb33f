"""Load a pupil's program, and say what went wrong in it."""

import ast
import builtins
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import CodeType, ModuleType
from typing import Any

from codebreaker.core.rules import Refusal
from codebreaker.features.lab.console import Console, PrintedTooMuch
from codebreaker.features.lab.modules import MODULES
from codebreaker.features.lab.replay import recorded
from codebreaker.features.lab.rewrite import RECORDED, STAY_HALTED, rewritten
from codebreaker.text.catalogue import Text, _, reason, sentences

FILE = "program.py"
_MOST_CALLS_SHOWN, _LONGEST_ERROR = 5, 400


def compiled(source: str) -> CodeType:
    return compile(rewritten(ast.parse(source, FILE)), FILE, "exec", dont_inherit=True, optimize=0)


@contextmanager
def as_main_module(console: Console, given: dict[str, object]) -> Iterator[dict[str, Any]]:
    """The namespace of a program that Python was started with, reading from `console`."""
    own = {"__import__": _import, "exit": sys.exit, "quit": sys.exit}
    rewrites = {STAY_HALTED: console.stay_halted, RECORDED: recorded}
    main = ModuleType("__main__")
    vars(main).update(given, __file__=FILE, __builtins__=vars(builtins) | own | rewrites)
    before = sys.modules["__main__"], sys.argv, sys.stdin
    sys.modules["__main__"], sys.argv, sys.stdin = main, [FILE], console
    try:
        yield vars(main)
    finally:
        sys.modules["__main__"], sys.argv, sys.stdin = before


def _import(
    name: str,
    globals: Any = None,
    locals: Any = None,
    fromlist: Sequence[str] = (),
    level: int = 0,
) -> ModuleType:
    """Only a courtesy: what keeps a program in is the browser's sandbox."""
    # C modules import their own parts through here, and give a list where a statement does not.
    if level or (name.partition(".")[0] not in MODULES and not isinstance(fromlist, list)):
        raise _NoSuchModule(name)
    return __import__(name, globals, locals, fromlist, level)


class _NoSuchModule(ModuleNotFoundError):
    pass


def lines_of(error: BaseException) -> list[int]:
    """The pupil's lines that led to `error`, ending with the one at fault."""
    lines: dict[int, bool] = {}
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILE and step.tb_lineno:
            lines.pop(step.tb_lineno, None)
            lines[step.tb_lineno] = True
        step = step.tb_next
    if isinstance(error, SyntaxError) and error.filename == FILE and error.lineno:
        lines[error.lineno] = True
    return list(lines)[-_MOST_CALLS_SHOWN:]


def described(error: BaseException) -> Text:
    match error:
        case Refusal():
            return reason(error)
        case _NoSuchModule():
            missing = _("The lab has no module “{name}”.", name=str(error)[:40])
            return sentences(missing, _("“What you can use” lists its modules."))
        case SyntaxError(msg=str(said)) if set(said) & set("“”‘’"):
            return _('Python needs straight quotes, such as "1122", and this line has curly ones.')
        case PrintedTooMuch():
            return _("The program printed so much that it was stopped. Look for an endless loop.")
        case RecursionError():
            return _("A function called itself too many times. Check that it has a way to stop.")
        case MemoryError():
            return _("The program ran out of memory. Look for a list that never stops growing.")
        case SystemExit():
            return _("The program ended itself with exit, so nothing more was run.")
    return _("Python says: {error}", error=_in_pythons_words(error)[:_LONGEST_ERROR])


def _in_pythons_words(error: BaseException) -> str:
    """With its "Did you mean", which needs the frames."""
    from traceback import format_exception

    said = [text for text in format_exception(error, limit=0, chain=False) if text[0] != " "]
    return "".join(said).strip()
