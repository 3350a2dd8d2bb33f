"""A "what if" in at most three lines: suppose, then, but."""

from codebreaker.board.notes.sentences import listed
from codebreaker.core.facts import Clash, Step, opposite
from codebreaker.core.position import Position
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, ngettext, sentences


def what_if_lines(position: Position, step: Step) -> list[Text]:
    suppose = _supposing(position, step)
    thens = [_then(position, then) for then in step.then]
    but = _but(position, step.clash or Clash())
    return [sentences(suppose, *thens[:-1]), *thens[-1:], but]


def _supposing(position: Position, step: Step) -> Text:
    """After a conclusion that itself says "no", "suppose not" would be hard to follow."""
    if step.facts[0].kind in ("in", "at least"):
        return _("With the notes, suppose not.") if step.premises else _("Suppose not.")
    (fact,) = listed(position.rules, [opposite(step.facts[0])])
    if step.premises:
        return _("With the notes, suppose {fact}.", fact=fact)
    return _("Suppose {fact}.", fact=fact)


def _then(position: Position, step: Step) -> Text:
    said = []
    for facts in listed(position.rules, step.facts):
        if step.rows:
            one, n = names.rows(step.rows), len(step.rows)
            said.append(
                ngettext(
                    "Then row {rows} means {facts}.",
                    "Then rows {rows} mean {facts}.",
                    n,
                    rows=one,
                    facts=facts,
                )
            )
        else:
            said.append(_("That leaves only {facts}.", facts=facts))
    return sentences(*said)


def _but(position: Position, clash: Clash) -> Text:
    if not clash.rows:
        return _("But then the holes cannot all be filled.")
    if not clash.measure:
        return ngettext(
            "Then no way of filling the holes fits row {rows}.",
            "Then no way of filling the holes fits rows {rows}.",
            len(clash.rows),
            rows=names.rows(clash.rows),
        )
    if clash.measure == "room":
        return (
            ngettext(
                "But other pegs would leave row {row} only {count} hole to score in.",
                "But other pegs would leave row {row} only {count} holes to score in.",
                clash.bound,
                row=names.row(clash.rows[0]),
            )
            if clash.bound
            else _(
                "But other pegs would leave row {row} no hole to score in.",
                row=names.row(clash.rows[0]),
            )
        )
    counts = [
        {"exact": answer.exact, "scored": sum(answer), "partial": answer.partial}[clash.measure]
        for answer in (position.rows[index].answer for index in clash.rows)
    ]
    if len(counts) > 1:
        return _would_fall_behind(clash)
    row, n = names.row(clash.rows[0]), clash.bound
    if clash.measure == "scored":
        if n > counts[0]:
            return ngettext(
                "But row {row} would score at least {count}: too many.",
                "But row {row} would score at least {count}: too many.",
                n,
                row=row,
            )
        if not n:
            return _("But row {row} would score nothing.", row=row)
        return ngettext(
            "But row {row} would score at most {count}: too few.",
            "But row {row} would score at most {count}: too few.",
            n,
            row=row,
        )
    if clash.measure == "exact":
        if n > counts[0]:
            return ngettext(
                "But row {row} would have at least {count} exact peg: too many.",
                "But row {row} would have at least {count} exact pegs: too many.",
                n,
                row=row,
            )
        if not n:
            return _("But row {row} would have no exact peg.", row=row)
        return ngettext(
            "But row {row} would have at most {count} exact peg: too few.",
            "But row {row} would have at most {count} exact pegs: too few.",
            n,
            row=row,
        )
    if n > counts[0]:
        return ngettext(
            "But row {row} would have at least {count} partial peg: too many.",
            "But row {row} would have at least {count} partial pegs: too many.",
            n,
            row=row,
        )
    if not n:
        return _("But row {row} would have no partial peg.", row=row)
    return ngettext(
        "But row {row} would have at most {count} partial peg: too few.",
        "But row {row} would have at most {count} partial pegs: too few.",
        n,
        row=row,
    )


def _would_fall_behind(clash: Clash) -> Text:
    row, other = map(names.row, clash.rows)
    lead, both = clash.bound, {"row": row, "other": other}
    if clash.measure == "exact":
        if lead < 0:
            return ngettext(
                "But row {other} would beat row {row} by at least {count} exact peg.",
                "But row {other} would beat row {row} by at least {count} exact pegs.",
                -lead,
                **both,
            )
        return ngettext(
            "But row {row} could not have {count} more exact peg than row {other}.",
            "But row {row} could not have {count} more exact pegs than row {other}.",
            lead + 1,
            **both,
        )
    if lead < 0:
        return ngettext(
            "But row {other} would score at least {count} more than row {row}.",
            "But row {other} would score at least {count} more than row {row}.",
            -lead,
            **both,
        )
    return ngettext(
        "But row {row} could not score {count} more than row {other}.",
        "But row {row} could not score {count} more than row {other}.",
        lead + 1,
        **both,
    )
