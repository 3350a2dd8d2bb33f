"""Load a pupil's program: as Python would from a file, or just for the sake of its functions."""

import __future__

import ast
import builtins
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from types import CodeType, ModuleType
from typing import Any

from codebreaker.school.sandbox.console import AskedInACheck, Console, PrintedTooMuch
from codebreaker.school.sandbox.replay import recorded
from codebreaker.school.sandbox.rewrite import RECORDED, STAY_HALTED, rewritten

FILE = "program.py"


class Loader:
    def __init__(self, source: str, console: Console, given: Mapping[str, object]) -> None:
        self.source, self._console, self._given = source, console, given
        self._main = ModuleType("__main__")
        self.namespace: dict[str, Any] = vars(self._main)
        self.first_error: BaseException | None = None
        """What `load_functions` passed over, if running the program would have met it too."""
        self.asked_for_input = False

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
        self._forget()
        exec(self._code, self.namespace)

    def load_functions(self, values: Mapping[str, str] | None = None) -> str:
        """Run it silently, and pass over any statement that asks for input or breaks down.

        Those only try the functions out. `values` take the place of the first that the program
        gives to those names. Returns what it printed.
        """
        self._forget()
        printed, functions, to_set = "", {}, dict(values or {})
        try:
            for statement in self._statements:
                printed += self._run_apart(statement)
                for name in statement.co_names:
                    if name in to_set and name in self.namespace:
                        self.namespace[name] = to_set.pop(name)
                    elif callable(found := self.namespace.get(name)):
                        functions[name] = found
        except SystemExit:
            pass
        # `score = score(…)` is a trial too, and must not hide the function.
        self.namespace |= {n: f for n, f in functions.items() if self._is_hidden_function(n, f)}
        return printed

    def _is_hidden_function(self, name: str, function: object) -> bool:
        is_its_own_name = getattr(function, "__name__", "") == name
        return is_its_own_name and not callable(self.namespace.get(name))

    def _run_apart(self, statement: CodeType) -> str:
        with self._console.holding(is_limited=True) as printed:
            try:
                exec(statement, self.namespace)
            except AskedInACheck:
                self.asked_for_input = True
            except MemoryError:
                raise
            except (Exception, PrintedTooMuch) as error:
                if not (self.first_error or self.asked_for_input):
                    self.first_error = error
        return printed.getvalue()

    def _forget(self) -> None:
        own = {"__import__": self._import, "exit": sys.exit, "quit": sys.exit}
        rewrites = {STAY_HALTED: self._console.stay_halted, RECORDED: recorded}
        given = {k: v.copy() if isinstance(v, list) else v for k, v in self._given.items()}
        self.namespace.clear()
        self.namespace.update(vars(ModuleType("__main__")), **given, __file__=FILE)
        self.namespace["__builtins__"] = vars(builtins) | own | rewrites

    @cached_property
    def _tree(self) -> ast.Module:
        return rewritten(ast.parse(self.source, FILE))

    @cached_property
    def _code(self) -> CodeType:
        return compile(self._tree, FILE, "exec", dont_inherit=True, optimize=0)

    @cached_property
    def _statements(self) -> list[CodeType]:
        future = self._code.co_flags & __future__.annotations.compiler_flag
        return [
            compile(ast.Module([each], []), FILE, "exec", future, dont_inherit=True, optimize=0)
            for each in self._tree.body
        ]

    def _import(
        self,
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
            vars(module)["getpass"] = self._console.getpass
        return module
