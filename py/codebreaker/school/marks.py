"""A mark for one program. What goes into one is checked, since some of it is the program's word."""

from codebreaker.school.messages import Breakdown, CaseLine, Doubt, Mark
from codebreaker.store.fields import Json, field, matching, number, one_of, typed
from codebreaker.text.catalogue import Part, Text, Words, _

_LONGEST_NAME, _LONGEST_TEXT, _MOST_PARTS, _MOST_LINES = 60, 400, 24, 14
_DOUBTS: tuple[Doubt, ...] = ("", "unsure", "unfinished")


def plain_mark(steps: int = 0, mistake: str = "", advice: str = "") -> Mark:
    return Mark(
        steps=steps,
        mistake=str(mistake),
        advice=Text([advice]).parts,
        case=[],
        line=0,
        total=0,
        worst=0,
        is_estimate=False,
        doubt="",
    )


def mark_after(breakdown: Breakdown) -> Mark:
    if breakdown == "too_slow":
        advice = _("It may just be slow, or have a loop that never ends.")
        return plain_mark(0, _("Not finished"), advice) | {"doubt": "unfinished"}
    if breakdown == "too_deep":
        advice = _("A function called itself too many times. Check that it has a way to stop.")
        return plain_mark(0, RecursionError.__name__, advice)
    return plain_mark(0, _("Python broke down"))


def valid_mark(data: Json) -> Mark:
    return Mark(
        steps=number(data.get("steps"), 99, "steps"),
        mistake=field(data, "mistake", str)[:_LONGEST_NAME],
        advice=_valid_words(field(data, "advice", list)),
        case=[_valid_line(typed(e, dict, "case")) for e in field(data, "case", list)[:_MOST_LINES]],
        line=number(data.get("line"), 10**6, "line"),
        total=number(data.get("total"), 10**6, "total"),
        worst=number(data.get("worst"), 99, "worst"),
        is_estimate=field(data, "is_estimate", bool),
        doubt=one_of(data.get("doubt", ""), _DOUBTS, "doubt"),
    )


def _valid_words(parts: list[object]) -> Words:
    """Program text stays so, and all else becomes plain. The mistake's name is its heading."""
    kept: Words = []
    for part in parts[:_MOST_PARTS]:
        data = {"text": part} if isinstance(part, str) else typed(part, dict, "advice")
        text, kind = field(data, "text", str)[:_LONGEST_TEXT], data.get("kind")
        if kind in ("program", "output"):
            kept.append(
                Part(kind="program" if kind == "program" else "output", value="", text=text)
            )
        elif kind != "lead":
            kept.append(text)
    return Text(kept).parts


def _valid_line(data: Json) -> CaseLine:
    return CaseLine(
        label=field(data, "label", str)[:_LONGEST_NAME],
        code=matching(data.get("code"), "[1-6]{0,4}", "code"),
        answer=[number(count, 10, "answer") for count in field(data, "answer", list)[:2]],
        printed=field(data, "printed", str)[:_LONGEST_TEXT],
        spoken=field(data, "spoken", str)[:_LONGEST_TEXT],
    )
