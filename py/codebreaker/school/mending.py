"""Undo what web pages, slides and chats do to a program: its quotes, spaces and punctuation.

Strings and comments are left as they are.
"""

import ast
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from codebreaker.school.messages import Repair
from codebreaker.school.prose import as_program
from codebreaker.text.catalogue import N_, Text, _, all_of

_QUOTES, _SPACES, _PUNCTUATION, _TABS = (
    N_("quotes"),
    N_("hidden spaces"),
    N_("punctuation"),
    N_("tabs"),
)

_CLOSERS = {
    **dict.fromkeys("“”„‟＂", '“”‟＂"'),
    **dict.fromkeys("‘’‚‛＇", "‘’‛＇'"),
    **{"«": "»", "»": "«", "‹": "›", "›": "‹", "「": "」", "『": "』"},
}
_SINGLE_QUOTES = "‘’‚‛＇‹›"
_FRENCH_PADDING = "\u00a0\u202f"
_SURELY = {"。": ".", "、": ",", "،": ",", "【": "[", "】": "]", "–": "-", "−": "-", "…": "..."}
_PROBABLY = {"—": "-", "×": "*", "÷": "/", "≠": "!=", "≤": "<=", "≥": ">=", "´": "'"}
_PROBABLY |= dict.fromkeys("」』", '"')

_PIECE = re.compile(
    r"""(?P<kept> \#[^\n]* | '''(?:\\.|[^\\])*?''' | \"\"\"(?:\\.|[^\\])*?\"\"\"
                | '(?:\\.|[^\\'\n])*' | "(?:\\.|[^\\"\n])*" )
      | (?P<indent> ^[ \t\u00a0\u3000\u200b\ufeff]+ )
      | (?P<block> [“”„]{3} (?P<within>.*?) [“”]{3} )
      | (?P<half_curly> "[^"\n]*?[“”] | '[^'\n]*’ )
      | (?P<odd> [^\0-\x7f] )""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


class _Fix(NamedTuple):
    start: int
    end: int
    text: str
    kind: str
    is_certain: bool = True


def mended_after_paste(program: str) -> tuple[str, str]:
    """With every fix whose meaning is certain, and a sentence that says what was fixed."""
    fixes = [fix for fix in _fixes(program) if fix.is_certain]
    kinds = [_(kind) for kind in dict.fromkeys(fix.kind for fix in fixes)]
    said = (
        _("Fixed for Python: {kinds}. Undo puts them back.", kinds=all_of(kinds)) if kinds else ""
    )
    return _applied(program, fixes), said


def repair_of(program: str) -> tuple[Repair, Text] | None:
    """The first character that stops Python reading the program, and what to say about it."""
    fixes = [] if _parsed(program) else _fixes(program)
    if not _is_in_the_way(program, fixes):
        return None
    first = next((fix for fix in fixes if fix.kind != _TABS), fixes[0])
    lines = program[: first.start].split("\n")
    repair = Repair(line=len(lines), column=len(lines[-1]), program=_applied(program, fixes))
    character = as_program(program[first.start])
    if first.kind == _TABS:
        return repair, _("This line starts with a tab, and others start with spaces.")
    if first.kind == _SPACES:
        return repair, _("A hidden character is here. Python needs plain spaces.")
    if first.kind == _QUOTES:
        return repair, _("Python needs straight quotes, and this line has others.")
    return repair, _(
        "Python cannot read {character}. It needs {plain}.",
        character=character,
        plain=as_program(first.text),
    )


def _is_in_the_way(program: str, fixes: list[_Fix]) -> bool:
    """Tabs alone are no fault, unless the program reads without them."""
    if any(fix.kind != _TABS for fix in fixes):
        return True
    return bool(fixes and _parsed(_applied(program, fixes)))


def _fixes(program: str) -> list[_Fix]:
    """A tab is four spaces, as the editor shows it, unless only eight make sense."""
    by_four, by_eight = (list(_found(program, tab)) for tab in (4, 8))
    if meaning := _parsed(program):
        kept = (fixes for fixes in (by_four, by_eight) if _means(program, fixes) == meaning)
        return next(kept, [])
    if by_four != by_eight and not _means(program, by_four) and _means(program, by_eight):
        return by_eight
    return by_four


def _found(program: str, tab: int) -> Iterator[_Fix]:
    at = 0
    while piece := _PIECE.search(program, at):
        (start, at), text = piece.span(), piece[0]
        if piece["indent"] and text.strip(" "):
            yield _indent(text, start, tab)
        elif piece["block"]:
            yield _Fix(start, at, f'"""{piece["within"]}"""', _QUOTES)
        elif piece["half_curly"]:
            yield _Fix(at - 1, at, text[0], _QUOTES, is_certain=False)
        elif piece["odd"] and (fix := _quoted(program, start) or _character(text, start)):
            yield fix
            at = fix.end


def _indent(text: str, start: int, tab: int) -> _Fix:
    """A full-width space looks like two."""
    plain = text.translate({0xA0: " ", 0x3000: "  ", 0x200B: None, 0xFEFF: None})
    kind = _TABS if text.isascii() else _SPACES
    return _Fix(start, start + len(text), plain.expandtabs(tab), kind)


def _quoted(program: str, start: int) -> _Fix | None:
    if (opener := program[start]) not in _CLOSERS:
        return None
    straight = "'" if opener in _SINGLE_QUOTES else '"'
    # An apostrophe has a letter after it.
    closed = re.compile(rf"([^\n]*?)[{_CLOSERS[opener]}](?!\w)").match(program, start + 1)
    if not closed:
        return _Fix(start, start + 1, straight, _QUOTES, is_certain=False)
    text, is_certain = closed[1], True
    if opener in "«‹":
        # A word processor pads these. Plain spaces may be its doing, or the pupil's.
        is_certain = not (text.startswith(" ") and text.endswith(" "))
        text = text.strip(_FRENCH_PADDING) if is_certain else text[1:-1]
    escaped = re.sub(rf"(?<!\\){straight}", rf"\\{straight}", text)
    return _Fix(start, closed.end(), straight + escaped + straight, _QUOTES, is_certain)


def _character(character: str, start: int) -> _Fix | None:
    end, category = start + 1, unicodedata.category(character)
    if category in ("Zs", "Cf"):
        return _Fix(start, end, " " if category == "Zs" else "", _SPACES)
    if "！" <= character <= "～":
        return _Fix(start, end, unicodedata.normalize("NFKC", character), _PUNCTUATION)
    if category == "Nd":
        return _Fix(start, end, str(int(character)), _PUNCTUATION)
    if plain := (_SURELY | _PROBABLY).get(character):
        return _Fix(start, end, plain, _PUNCTUATION, is_certain=character in _SURELY)
    return None


def _applied(program: str, fixes: list[_Fix]) -> str:
    pieces, at = [], 0
    for fix in fixes:
        pieces += [program[at : fix.start], fix.text]
        at = fix.end
    return "".join(pieces) + program[at:]


def _means(program: str, fixes: list[_Fix]) -> str:
    return _parsed(_applied(program, fixes))


def _parsed(program: str) -> str:
    """Its tree, written out. Empty if Python cannot read it."""
    try:
        return ast.dump(ast.parse(program))
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        return ""
