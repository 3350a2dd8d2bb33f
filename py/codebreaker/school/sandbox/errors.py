"""One plain sentence for each of the Python errors that beginners meet most."""

import builtins
import re
from collections.abc import Iterable

from codebreaker.school.modules import MODULES
from codebreaker.school.prose import as_program, prose
from codebreaker.text.catalogue import N_, Text, _

# By the error's name and message, which differ a little from one Python to the next. The first
# that matches is used.
_SENTENCES = {
    r"IndentationError: expected an indented": N_(
        "The lines under a `:` must be moved in by four spaces."
    ),
    r"(Indentation|Tab)Error": N_(
        "This line does not line up with the lines that it belongs with."
    ),
    r"SyntaxError: expected ':'": N_("Python expected a `:` at the end of this line."),
    r"SyntaxError: .*(Maybe you meant '==')": N_("To compare, use `==`. One `=` sets a variable."),
    r"SyntaxError: .*(was never closed|unmatched|does not match opening)": N_(
        "A bracket here has no partner."
    ),
    r"SyntaxError: unterminated": N_("A quote here has no partner."),
    r"SyntaxError: Missing parentheses": N_("`print` needs brackets round what it prints."),
    r"SyntaxError: '(return|break)' outside": N_(
        "This line belongs inside a function or a loop. Move it in."
    ),
    r"SyntaxError": N_("Python cannot read this line. Check its spelling, brackets and commas."),
    r"UnboundLocalError: .*'(?P<name>\w+)'": N_(
        "{name} has no value yet. Give it one inside the function, before this line."
    ),
    r"(Type|Attribute)Error: .*\bellipsis\b": N_("A `...` is still waiting for your own code."),
    r"(Type|Attribute)Error: .*\bNoneType\b": N_(
        "Something here is `None`. That is what `append`, or a function with no `return`, gives."
    ),
    r"TypeError: (string|list) indices must be": N_(
        "Between `[` and `]` goes a hole’s number, such as `0`, and not a peg."
    ),
    r"TypeError: 'str' object (does not|doesn't) support item|AttributeError: 'str' .*"
    r"'(append|remove|pop)'": N_(
        "Text cannot be changed in place. `list(code)` makes a list that can."
    ),
    r"TypeError: (can only concatenate str \(not .int|.*('int' and 'str'|'str' and 'int')"
    r"|.*must be str, not int|.*requires string as left operand, not int"
    r"|.*expected str instance, int)": N_(
        'This mixes text with a number. `str(1)` makes `"1"`, and `int("1")` makes `1`.'
    ),
    r"TypeError: '(builtin_function_or_method|function|method)' object is not subscriptable": N_(
        "A function takes round brackets, not square ones."
    ),
    r"TypeError: '(str|list|tuple)' object is not callable": N_(
        "This is not a function. To pick one item, use square brackets."
    ),
    r"TypeError: .*'int' (object )?(is not (iterable|subscriptable|a container)|has no len)": N_(
        "This is a number, and a number has no items. To count up to it, use `range`."
    ),
    r"TypeError: '(str|list)' object cannot be interpreted as an integer": N_(
        "A number is needed here. `len(…)` gives the length of a code or a list."
    ),
    r"TypeError: .*\(\) (missing \d+ required|takes .* argument)": N_(
        "This call has too few or too many values between its brackets."
    ),
    r"TypeError: '[<>]=?' not supported .*('int' and 'list'|'list' and 'int')": N_(
        "This compares a list with a number. `len(…)` gives the length of a list."
    ),
    r"TypeError: can only concatenate list": N_("To add one item to a list, use `append`."),
    r"IndexError: .*out of range": N_(
        "There is no item at that place. The first is 0, and the last is one less than the length."
    ),
    r"KeyError": N_("The dictionary has nothing under that key."),
    r"AttributeError: .*has no attribute '(?P<name>\w+)'": N_(
        "What stands before the dot has nothing called {name}."
    ),
    r"ValueError: invalid literal for int": N_("`int` can only read text that is all digits."),
    r"ValueError: .* values to unpack|TypeError: cannot unpack": N_(
        "There must be one name for each value that comes back."
    ),
    r"ValueError: .*(not in list|substring not found)": N_(
        "That item is not there. Test with `in` first."
    ),
    r"ZeroDivisionError": N_("Nothing can be divided by 0."),
}


# By the line that Python could not read, since its own message for these misleads.
_UNREADABLE_LINES = {
    r"^\s*(return )?\.\.\.|\.\.\.\s*$": N_("Take the `...` out of this line."),
    r"^\s*else\s+[^\s:]": N_("`else` takes no test. To test something more, write `elif`."),
    r"\+\+\s*$": N_("Python has no `++`. Write `+= 1`."),
}


def plain_sentence(error: BaseException, known_names: Iterable[str]) -> Text:
    """Empty for an error that has none. `known_names` are those that the failing line could use."""
    if type(error) is NameError and error.name:
        return prose(_about_a_name(error.name, [*known_names, *vars(builtins)]))
    if type(error) is SyntaxError and (said := _about_a_line(error)):
        return prose(said)
    for pattern, sentence in _SENTENCES.items():
        if found := re.match(pattern, f"{type(error).__name__}: {error}"):
            return prose(_(sentence, **{k: as_program(v) for k, v in found.groupdict().items()}))
    return Text()


def _about_a_line(error: SyntaxError) -> str:
    line = error.text or ""
    for pattern, sentence in _UNREADABLE_LINES.items():
        if re.search(pattern, line):
            return _(sentence)
    if (found := re.match(r"\s*(elif|else)\b", line)) and error.offset == found.start(1) + 1:
        word = as_program(found[1])
        return _("{word} must line up with its `if`, and come right after its lines.", word=word)
    return ""


def _about_a_name(name: str, known: list[str]) -> Text:
    shown = as_program(name)
    if meant := [each for each in known if each.lower() == name.lower()]:
        return _(
            "Write {meant}, not {name}. Capital letters matter to Python.",
            meant=as_program(meant[0]),
            name=shown,
        )
    if name in MODULES:
        return _("Put {line} at the top of your program.", line=as_program(f"import {name}"))
    return _(
        "Python does not know {name}. Check its spelling, or give it a value first.", name=shown
    )
