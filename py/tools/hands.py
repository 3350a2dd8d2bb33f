"""Refuse browser tests that work a control by script. `./run check` runs this.

A script can fill a field that no finger can reach. So a test taps or clicks where a thing is, and
then presses keys. Where no hand could do what a test needs, the line before says `# By script:`
and why.
"""

import ast
import re
import sys
from collections.abc import Iterator

from tools import ROOT

_SKIPS_THE_HAND = {
    *("fill", "select_option", "select_text", "set_checked", "uncheck", "set_input_files"),
    *("focus", "blur", "dispatch_event", "press_sequentially", "select_by_value"),
}
_FOR_THE_KEYBOARD = {"press", "type", "send_keys"}
"""An element has these too, and then takes the focus by itself."""
_ELEMENT = re.compile(r"get_by_|locator\(|find_element|\.button\(|(field|editor|list)$")
_IN_A_SCRIPT = re.compile(
    r"\.(click|focus|blur|showPicker|requestSubmit)\(\)"
    r"|\.(value|checked|files|selectedIndex) = "
    r"|new \w*Event\(.(click|change|input|submit|key|pointer|mouse|drop)"
)
_EXCUSE = "# By script: "


def faults(source: str) -> Iterator[tuple[int, str]]:
    """Each line, and what it does."""
    tree = ast.parse(source)
    line_before = ["", "", *source.splitlines()]
    excused = [
        range(node.lineno, (node.end_lineno or 0) + 1)
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt) and _EXCUSE in line_before[node.lineno]
    ]
    for node in ast.walk(tree):
        if not isinstance(node, ast.expr) or any(node.lineno in each for each in excused):
            continue
        if what := _shortcut(node):
            yield node.lineno, what


def _shortcut(node: ast.expr) -> str:
    match node:
        case ast.Constant(str(text)) if found := _IN_A_SCRIPT.search(text):
            return found[0]
        case ast.Call(ast.Attribute(owner, name), arguments, keywords):
            is_forced = any(each.arg == "force" for each in keywords)
            is_a_tick = name == "check" and not arguments
            is_on_an_element = _ELEMENT.search(ast.unparse(owner)) is not None
            types_or_clears = name in {*_FOR_THE_KEYBOARD, "clear"} and is_on_an_element
            if name in _SKIPS_THE_HAND or is_forced or is_a_tick or types_or_clears:
                return f".{name}()"
    return ""


if __name__ == "__main__":
    found = [
        f"{path.relative_to(ROOT)}:{line}: {what} skips the hand: see tests/support/board.py"
        for path in sorted((ROOT / "tests").rglob("*.py"))
        for line, what in faults(path.read_text("utf-8"))
    ]
    sys.exit("\n".join(found) or None)
