"""Name the mistake in a function that has got a case wrong.

Some mistakes show in how that one call goes. The others are found by comparison: a `Slip` is a
small function with one mistake in it. It is named only if the pupil's agrees on every case.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, SupportsIndex

from codebreaker.school.mistake import Mistake
from codebreaker.school.prose import as_program
from codebreaker.school.sandbox.checking import Arguments, Function
from codebreaker.text.catalogue import _


class Slip(NamedTuple):
    """The texts are marked for the catalogue."""

    name: str
    advice: str
    models: Sequence[Callable[..., object]]
    """Each is one way of making it, and takes the arguments of the pupil's function."""


def slip_that_fits(
    slips: Iterable[Slip], cases: Sequence[Arguments], results: Sequence[object]
) -> Mistake | None:
    for name, advice, models in slips:
        for model in models:
            if all(model(*case) == got for case, got in zip(cases, results, strict=True)):
                return Mistake(_(name), _(advice))
    return None


def mistake_in_the_call(
    function: Function, case: Arguments, got: object, may_vary: bool = False
) -> Mistake | None:
    """What any function can get wrong. `case` becomes the one on show."""
    function.look_at(case)
    trace, name = function.checking.trace(), as_program(function.name)
    if trace.loop_that_shrank:
        advice = _(
            "Taking an item out of a list makes a loop over that list skip the next one. "
            "Build a new list, or loop over a copy."
        )
        return Mistake(_("The list shrinks under its loop"), advice, trace.loop_that_shrank)
    if trace.return_in_a_loop:
        advice = _(
            "`return` ends the function at once. Move it out, so that it lines up with `for`."
        )
        return Mistake(_("Return is inside the loop"), advice, trace.return_in_a_loop)
    if got is None:
        return nothing_returned(name, has_printed=bool(trace.printed))
    if not may_vary and (twice := function.results([case, case]))[0] != twice[1]:
        advice = _(
            "Asked the same thing twice, {function} gives two different results. "
            "Set its variables at the top of the function.",
            function=name,
        )
        return Mistake(_("It changes its mind"), advice)
    if not may_vary and _depends_on_text_being_a_number(function, case, got):
        return text_is_not_a_number()
    return None


def nothing_returned(function: str, has_printed: bool) -> Mistake:
    if has_printed:
        advice = _("`print` only shows a value. {function} must `return` it.", function=function)
        return Mistake(_("Printed, but not returned"), advice)
    advice = _("Here {function} gives back `None`. It must `return` its result.", function=function)
    return Mistake(_("Nothing is returned"), advice)


def text_is_not_a_number() -> Mistake:
    advice = _('Codes and pegs are text, and `"1" == 1` is false. Compare text with text.')
    return Mistake(_("Text is compared with a number"), advice)


class Lenient(str):
    """Text that is equal to the number that it spells, as a beginner expects it to be."""

    def __eq__(self, other: object) -> bool:
        return str.__eq__(self, str(other) if type(other) is int else other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __getitem__(self, index: SupportsIndex | slice) -> str:
        return Lenient(str.__getitem__(self, index))

    def __iter__(self) -> Iterator[str]:
        return map(Lenient, str.__iter__(self))

    __hash__ = str.__hash__


def _depends_on_text_being_a_number(function: Function, case: Arguments, got: object) -> bool:
    def lenient(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(lenient, value))
        return Lenient(value) if isinstance(value, str) else value

    try:
        with suppress(Exception):
            return bool(function.results([tuple(map(lenient, case))])[0] != got)
        return False
    finally:
        function.look_at(case)
