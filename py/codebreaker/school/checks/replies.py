"""Whether what a game prints tells the answer, however it is laid out.

The same guesses are played against many secrets, which differ only in their answer to the last.
So whatever differs between the replies is that answer, even if a whole board is printed round it.
"""

import re
from collections.abc import Sequence
from typing import Literal

from codebreaker.school.helpers import Pair
from codebreaker.text.catalogue import _

Reading = Literal["told", "swapped", "only exact", "the same", "unclear"]


def reading_of(replies: Sequence[str], answers: Sequence[Pair]) -> Reading:
    if len(set(replies)) == 1:
        return "the same"
    digits = [list(map(int, re.findall(r"\d", reply))) for reply in replies]
    exact_at, partial_at = (_places_of(counts, digits) for counts in zip(*answers, strict=True))
    if exact_at and partial_at:
        return "told" if min(exact_at) < max(partial_at) else _reading_of_partial_first(replies[0])
    if _varies_just_as(answers, replies) and _has_no_other_numbers(digits, answers):
        return "told"
    if exact_at and _varies_just_as([exact for exact, _partial in answers], replies):
        return "only exact"
    return "unclear"


def _places_of(counts: Sequence[int], digits: list[list[int]]) -> list[int]:
    """Which of each reply's digits is always its count."""
    return [i for i, column in enumerate(zip(*digits, strict=False)) if column == tuple(counts)]


def _varies_just_as(answers: Sequence[object], replies: Sequence[str]) -> bool:
    """As marks or words do: one reply for each answer, and one answer for each reply."""
    return len(set(answers)) == len(set(replies)) == len(set(zip(answers, replies, strict=True)))


def _has_no_other_numbers(digits: list[list[int]], answers: Sequence[Pair]) -> bool:
    in_every_reply = set.intersection(*map(set, digits))
    pairs = zip(digits, answers, strict=True)
    return all(set(each) <= {*answer, *in_every_reply} for each, answer in pairs)


def _reading_of_partial_first(reply: str) -> Reading:
    """That is honest if the words say so."""
    partial = "|".join(["partial", "white", "cow", re.escape(_("partial"))])
    exact = "|".join(["exact", "black", "red", "bull", re.escape(_("exact"))])
    found = re.findall(rf"(?<![a-z])(?:({partial})|{exact})", reply, re.IGNORECASE)
    if len(found) >= 2:
        return "told" if found[-2] and not found[-1] else "swapped"
    return "unclear" if re.search(r"[^\W\d]", reply.strip().partition("\n")[0]) else "swapped"
