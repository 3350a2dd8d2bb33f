"""Facts in words: `no Green or Orange`, `Red in hole 2`.

In English a fact is a thing that the secret has. Other languages make it a whole clause, so facts
are joined, and their colours denied, by messages of their own.
"""

from collections.abc import Iterable, Sequence

from codebreaker.core.facts import Fact
from codebreaker.core.rules import Colour, Rules
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, all_of, joined, ngettext, pgettext

# A list's length is counted in facts, pegs and holes, since not every language has spaces.
_LONGEST_LIST = 12
_LENGTH_OF_A_FACT = 2


def listed(rules: Rules, facts: Iterable[Fact]) -> list[Text]:
    """The facts in as few lists as keep every sentence short."""
    lists: list[list[Text]] = []
    for phrase in phrases(rules, facts):
        if not lists or sum(map(_length, [*lists[-1], phrase])) > _LONGEST_LIST:
            lists.append([])
        lists[-1].append(phrase)
    return [_together(some) for some in lists]


def phrases(rules: Rules, facts: Iterable[Fact]) -> list[Text]:
    """The most telling first."""
    placed: dict[Colour, list[int]] = {}
    misplaced: dict[Colour, list[int]] = {}
    counts = []
    for fact in facts:
        if fact.is_about_a_hole:
            (placed if fact.kind == "in" else misplaced).setdefault(fact.colour, []).append(fact.n)
        else:
            counts.append(fact)
    return [*_placed(placed), *_counted(rules, counts), *_misplaced(misplaced)]


def _placed(holes_of: dict[Colour, list[int]]) -> list[Text]:
    return [
        # Translators: a fact. See "Facts" in docs/languages.md.
        ngettext(
            "{peg} in hole {holes}",
            "{peg} in holes {holes}",
            len(holes),
            peg=names.peg(colour),
            holes=names.holes(holes),
        )
        for colour, holes in sorted(holes_of.items(), key=lambda item: item[1])
    ]


def _counted(rules: Rules, facts: list[Fact]) -> list[Text]:
    present, ones, least, others, missing = [], [], [], [], []
    for colour, kind, n in facts:
        pegs = names.pegs(colour, n)
        if not n:
            missing.append(names.peg(colour))
        elif n == 1 and not rules.repeats and kind != "at most":
            ones.append(pegs)
        elif kind == "at least":
            least.append(pegs)
        elif kind == "exactly":
            # Translators: a fact. {pegs} is "two Reds".
            others.append(_("exactly {pegs}", pegs=pegs))
        else:
            # Translators: a fact. {pegs} is "two Reds".
            others.append(_("at most {pegs}", pegs=pegs))
    if ones:
        # Translators: a fact, on a board without repeats. {pegs} is "one Red and one Blue".
        present.append(pgettext("the secret has", "{pegs}", pegs=all_of(ones)))
    if least:
        # Translators: a fact. {pegs} is "two Reds", or "one Red and two Blues".
        present.append(_("at least {pegs}", pegs=all_of(least)))
    if missing:
        # Translators: a fact. {pegs} is "Red", or "Red or Blue".
        others.append(_("no {pegs}", pegs=_denied(missing)))
    return present + others


def _misplaced(holes_of: dict[Colour, list[int]]) -> list[Text]:
    colours_of: dict[tuple[int, ...], list[Colour]] = {}
    for colour, holes in holes_of.items():
        colours_of.setdefault(tuple(holes), []).append(colour)
    return [
        # Translators: a fact. {pegs} is "Red or Blue", and {holes} is "1 or 3".
        ngettext(
            "no {pegs} in hole {holes}",
            "no {pegs} in hole {holes}",
            len(holes),
            pegs=_denied([names.peg(colour) for colour in colours]),
            holes=_denied([names.hole(hole) for hole in sorted(holes)]),
        )
        for holes, colours in sorted(colours_of.items())
    ]


def _denied(items: Sequence[Text]) -> Text:
    """Many languages say "nor" here, where English says "or"."""
    return joined(
        items,
        lambda item, next: pgettext("after “no”", "{item}, {next}", item=item, next=next),
        lambda items, last: pgettext("after “no”", "{items} or {last}", items=items, last=last),
    )


def _together(facts: Sequence[Text]) -> Text:
    return joined(
        facts,
        lambda facts, next: pgettext("between facts", "{facts}, {next}", facts=facts, next=next),
        lambda facts, last: pgettext(
            "between facts", "{facts}, and {last}", facts=facts, last=last
        ),
    )


def _length(phrase: Text) -> int:
    return _LENGTH_OF_A_FACT + sum(not isinstance(part, str) for part in phrase.parts)
