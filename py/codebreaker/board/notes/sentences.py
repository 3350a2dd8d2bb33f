"""Facts as things that the secret has: `no Green or Orange`, `Red in hole 2`."""

from collections.abc import Iterable

from codebreaker.core.facts import Fact
from codebreaker.core.rules import Colour, Rules
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, all_of, any_of, ngettext

_MOST_WORDS_IN_A_LIST = 13


def phrases(rules: Rules, facts: Iterable[Fact]) -> list[Text]:
    """The most wording first."""
    placed: dict[Colour, list[int]] = {}
    misplaced: dict[Colour, list[int]] = {}
    present, counted, missing = [], [], []
    for colour, kind, n in facts:
        if kind in ("in", "not in"):
            (placed if kind == "in" else misplaced).setdefault(colour, []).append(n)
        elif not n:
            missing.append(names.peg(colour))
        elif n == 1 and (kind == "at least" or (kind == "exactly" and not rules.repeats)):
            present.append(names.peg(colour) if rules.repeats else names.pegs(colour, 1))
        else:
            counted.append(_count(Fact(colour, kind, n)))

    said = [
        ngettext("{peg} in hole {holes}", "{peg} in holes {holes}", len(holes),
                 peg=names.peg(colour), holes=names.holes(holes))
        for colour, holes in sorted(placed.items(), key=lambda item: item[1])
    ]  # fmt: skip
    if rules.repeats and present:
        present = [
            ngettext(
                "at least one {pegs}",
                "at least one each of {pegs}",
                len(present),
                pegs=all_of(present),
            )
        ]
    said += present + counted + ([_("no {pegs}", pegs=any_of(missing))] if missing else [])
    alike: dict[tuple[int, ...], list[Colour]] = {}
    for colour, holes in misplaced.items():
        alike.setdefault(tuple(holes), []).append(colour)
    return said + [
        _(
            "no {pegs} in hole {holes}",
            pegs=any_of(map(names.peg, colours)),
            holes=names.any_hole(holes),
        )
        for holes, colours in sorted(alike.items())
    ]


def listed(rules: Rules, facts: Iterable[Fact]) -> list[Text]:
    """The facts in as few lists as keep every sentence short."""
    lists: list[list[Text]] = []
    for phrase in phrases(rules, facts):
        if not lists or len(all_of([*lists[-1], phrase]).split()) > _MOST_WORDS_IN_A_LIST:
            lists.append([])
        lists[-1].append(phrase)
    return [all_of(some) for some in lists]


def _count(fact: Fact) -> Text:
    pegs = names.pegs(fact.colour, fact.n)
    if fact.kind == "exactly":
        return _("exactly {pegs}", pegs=pegs)
    return (
        _("at least {pegs}", pegs=pegs)
        if fact.kind == "at least"
        else _("at most {pegs}", pegs=pegs)
    )
