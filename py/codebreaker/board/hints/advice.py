"""Advice in words: what the rows tell, what to find out next, and how."""

from collections.abc import Collection

from codebreaker.coach.advice import Lead, aim_of, lead_in
from codebreaker.core.facts import Fact, absent, forces
from codebreaker.core.game import Hint
from codebreaker.core.position import Position
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, all_of, any_of, ngettext, sentences


def advice_lines(position: Position, hint: Hint) -> list[Text]:
    aim = what_to_find_out(position, hint.facts)
    if not position.rows:
        how = ngettext("Use {count} colour.", "Use {count} different colours.", len(hint.facts))
        return [sentences(aim, how)]
    lead = lead_in(position)
    fit = _("Play a code that fits every row.") if hint.kind == "fitting" else ""
    how_to = [*_how(hint.facts), fillers(position, hint.facts)]
    return [*([_told(position, lead)] if lead else []), sentences(aim, fit, *how_to)]


def what_to_find_out(position: Position, recipe: Collection[Fact]) -> Text:
    if not position.rows:
        return _("First find out which colours are in the secret.")
    kind, facts, row = aim_of(position, recipe)
    if kind == "new colours":
        return ngettext(
            "Find out about a colour that you have not tried.",
            "Find out about colours that you have not tried.",
            len(facts),
        )
    if kind == "which code":
        return _("Find out which of the codes left is the secret.")
    peg = names.peg(facts[0].colour)
    if kind == "which scored":
        return _(
            "Test {peg} without {other}: either could have scored in row {row}.",
            peg=peg,
            other=names.peg(facts[1].colour),
            row=names.row(row),
        )
    if kind == "where":
        return _("Find out where {peg} goes.", peg=peg)
    if facts[0].n == 1:
        return _("Find out whether {peg} is in the secret.", peg=peg)
    return _("Find out how often {peg} is in the secret.", peg=peg)


def fillers(position: Position, recipe: Collection[Fact]) -> Text:
    """Or it would seem a mistake to play a colour that has just been ruled out."""
    used = [fact.colour for fact in recipe if fact.kind == "at least"]
    idle = [names.peg(colour) for colour in used if forces(position.left, absent(colour))]
    if not idle:
        return Text()
    return ngettext(
        "{pegs} cannot score, and is only there to fill a gap.",
        "{pegs} cannot score, and are only there to fill gaps.",
        len(idle),
        pegs=all_of(idle),
    )


def _told(position: Position, lead: Lead) -> Text:
    pegs = any_of(map(names.peg, lead.colours))
    if lead.hole is not None:
        return _("Hole {hole} can only be {pegs}.", hole=names.hole(lead.hole), pegs=pegs)
    answer, row = position.rows[lead.row].answer, names.row(lead.row)
    if answer == (1, 0):
        return _("One peg of row {row} is exact, so the secret has {pegs}.", row=row, pegs=pegs)
    return ngettext(
        "Row {row} scored {count}, so at least {count} peg of the secret is {pegs}.",
        "Row {row} scored {count}, so at least {count} pegs of the secret are {pegs}.",
        sum(answer),
        row=row,
        pegs=pegs,
    )


def _how(recipe: Collection[Fact]) -> list[Text]:
    used = [names.pegs(fact.colour, fact.n) for fact in recipe if fact.kind == "at least"]
    unused = [names.peg(fact.colour) for fact in recipe if fact.kind == "at most"]
    placed = [
        _("{peg} in hole {hole}", peg=names.peg(fact.colour), hole=names.hole(fact.n))
        for fact in sorted(recipe, key=lambda fact: fact.n)
        if fact.kind == "in"
    ]
    return [
        *([_("Use {pegs}.", pegs=all_of(used))] if used else []),
        *([_("Leave out {pegs}.", pegs=all_of(unused))] if unused else []),
        *([_("Put {places}.", places=all_of(placed))] if placed else []),
    ]
