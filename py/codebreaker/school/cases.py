"""The lines of an example, or of a case that a program got wrong."""

from codebreaker.core.rules import Answer, Code
from codebreaker.school.helpers import Pair
from codebreaker.school.messages import CaseLine
from codebreaker.school.prose import written
from codebreaker.text import names
from codebreaker.text.catalogue import series

_LONGEST_TEXT = 200


def pegs(label: str, code: Code, answer: Pair | None = None) -> CaseLine:
    spoken = [names.code(code), *([names.answer(Answer(*answer))] if answer else [])]
    return CaseLine(
        label=label, code=code, answer=list(answer or ()), printed="", spoken=series(spoken)
    )


def marks(label: str, given: object) -> CaseLine:
    """An answer, or whatever was given in place of one."""
    match given:
        case (int(exact), int(partial)) if 0 <= exact <= 9 and 0 <= partial <= 9:
            return value(label, (int(exact), int(partial))) | {
                "answer": [int(exact), int(partial)],
                "spoken": names.answer(Answer(exact, partial)),
            }
    return value(label, given)


def value(label: str, given: object) -> CaseLine:
    return words(label, written(given))


def words(label: str, text: str) -> CaseLine:
    return CaseLine(label=label, code="", answer=[], printed=text[-_LONGEST_TEXT:], spoken="")
