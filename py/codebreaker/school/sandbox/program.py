"""Load a pupil's program as Python would load it from a file."""

import ast
import builtins
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from types import CodeType, ModuleType
from typing import Any

from codebreaker.school.sandbox.console import Console
from codebreaker.school.sandbox.replay import recorded
from codebreaker.school.sandbox.rewrite import RECORDED, STAY_HALTED, rewritten

FILE = "program.py"


class Loader:
    def __init__(self, source: str, console: Console, given: dict[str, object]) -> None:
        self.source, self._console, self._given = source, console, given
        self._main = ModuleType("__main__")
        self.namespace: dict[str, Any] = vars(self._main)

    @contextmanager
    def as_main_module(self) -> Iterator[None]:
        before = sys.modules["__main__"], sys.argv, sys.stdin
        sys.modules["__main__"], sys.argv, sys.stdin = self._main, [FILE], self._console
        try:
            yield
        finally:
            sys.modules["__main__"], sys.argv, sys.stdin = before

    def load(self) -> None:
        """Run it from the top. Whatever an earlier run left in its variables is gone."""
        own = {"__import__": _import, "exit": sys.exit, "quit": sys.exit}
        rewrites = {STAY_HALTED: self._console.stay_halted, RECORDED: recorded}
        self.namespace.clear()
        self.namespace.update(vars(ModuleType("__main__")), **self._given, __file__=FILE)
        self.namespace["__builtins__"] = vars(builtins) | own | rewrites
        exec(self._code, self.namespace)

    @cached_property
    def _code(self) -> CodeType:
        tree = rewritten(ast.parse(self.source, FILE))
        return compile(tree, FILE, "exec", dont_inherit=True, optimize=0)


def _import(
    name: str,
    globals: Any = None,
    locals: Any = None,
    fromlist: Sequence[str] = (),
    level: int = 0,
) -> ModuleType:
    """Only a courtesy: what keeps a program in is the browser's sandbox."""
    package = name.partition(".")[0]
    if level or package not in (*sys.stdlib_module_names, "codebreaker"):
        raise ModuleNotFoundError(name=name)
    module = __import__(name, globals, locals, fromlist, level)
    if package == "getpass":
        # There is no terminal for it to open.
        vars(module)["getpass"] = lambda prompt="Password: ", stream=None: input(prompt)
    return module
