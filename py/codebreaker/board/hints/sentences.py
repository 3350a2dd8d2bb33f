"""Any hint in words."""

from codebreaker.board.hints.advice import advice_lines, fillers, what_to_find_out
from codebreaker.board.hints.steps import Wording, tell, where_to_look
from codebreaker.board.notes.sentences import listed
from codebreaker.board.telling_apart import the_closest_two, where_they_differ
from codebreaker.coach.advice import facts_of
from codebreaker.core.game import Hint
from codebreaker.core.position import Position
from codebreaker.core.rules import Code
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, ngettext, sentences


def tell_hint(position: Position, hint: Hint) -> Wording:
    if hint.step:
        wording = tell(position, hint.step)
        return wording if hint.kind == "step" else Wording(wording.name, [where_to_look(hint.step)])
    if hint.kind == "words":
        return Wording(_("Hint"), [Text([hint.sentence])])
    if hint.kind in ("wrong", "unproven"):
        return _doubt(position, hint)
    if hint.guess:
        return settled(hint.guess) if hint.kind == "settled" else _suggestion(position, hint.guess)
    if hint.kind == "differ":
        return Wording(_("Where they differ"), [where_they_differ(position)])
    if hint.kind == "alike":
        return Wording(_("The closest two"), [the_closest_two(position)])
    return Wording(_("Time to guess"), advice_lines(position, hint))


def settled(code: Code) -> Wording:
    return Wording(_("All done"), [_("The notes fill every hole: {code}.", code=names.code(code))])


def _doubt(position: Position, hint: Hint) -> Wording:
    (fact,) = listed(position.rules, hint.facts)
    noted = _("Your notes say the secret has {fact}.", fact=fact)
    if hint.kind == "unproven":
        unproven = _("That may be so, but the rows do not prove it.")
        return Wording(_("Only a hunch"), [unproven], noted)
    if not hint.rows:
        return Wording(_("A wrong note"), [_("That cannot be, whatever the rows say.")], noted)
    why = ngettext(
        "That cannot fit row {rows}.",
        "That cannot fit rows {rows} together.",
        len(hint.rows),
        rows=names.rows(hint.rows),
    )
    return Wording(_("A wrong note"), [why], noted)


def _suggestion(position: Position, guess: Code) -> Wording:
    code, n = names.code(guess), position.count
    most = max(position.groups(guess).values())
    if n == 1:
        return Wording(_("A guess"), [_("Only one code is left: {code}.", code=code)])
    if position.rows_left == 1:
        why = ngettext(
            "It is your last row, and this is the {n} code left.",
            "It is your last row, and this is one of the {n} codes left.",
            n,
        )
    elif position.allows(guess):
        why = ngettext(
            "It could be the secret, and leaves at most {most} of {n} possible code.",
            "It could be the secret, and leaves at most {most} of {n} possible codes.",
            n,
            most=most,
        )
    else:
        why = ngettext(
            "It cannot be the secret, but leaves at most {most} of {n} possible code.",
            "It cannot be the secret, but leaves at most {most} of {n} possible codes.",
            n,
            most=most,
        )
    recipe = facts_of(position, guess)
    if most == 1 and position.rows_left > 1:
        reason = _("Tell the codes left apart, and your next guess is sure to win.")
    else:
        reason = what_to_find_out(position, recipe)
    idle = fillers(position, recipe)
    return Wording(_("A guess"), [sentences(reason, _("Try {code}.", code=code), idle, why)])
