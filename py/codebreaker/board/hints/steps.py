"""A step of reasoning in words: its technique's name, its conclusion, and then the reason."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from codebreaker.board.hints.what_if import what_if_lines
from codebreaker.board.notes.sentences import listed
from codebreaker.coach.difficulty import TELLING_APART
from codebreaker.core.facts import Fact, Step, Technique
from codebreaker.core.position import Position
from codebreaker.core.rules import Row, Rules
from codebreaker.text import names
from codebreaker.text.catalogue import N_, Text, _, all_of, any_of, as_sentence, ngettext, sentences

_MOST_COLOURS_IN_A_SENTENCE = 4


class Wording(NamedTuple):
    name: Text
    lines: list[Text]
    conclusion: Text = Text()

    @property
    def body(self) -> Text:
        return sentences(self.conclusion, *self.lines)

    @property
    def text(self) -> Text:
        return sentences(_("{name}.", name=self.name), self.body)


def tell(position: Position, step: Step) -> Wording:
    name, reason = _TECHNIQUES[step.technique]
    if step.technique == "no_exact":
        conclusion = _("Row {row} is wrong in every hole.", row=names.row(step.rows[0]))
    elif step.technique == "exact_found":
        conclusion = ngettext(
            "Row {row} is wrong in hole {holes}.",
            "Row {row} is wrong in holes {holes}.",
            len(step.facts),
            row=names.row(step.rows[0]),
            holes=names.holes(fact.n for fact in step.facts),
        )
    else:
        conclusion = sentences(*map(as_sentence, listed(position.rules, step.facts)))
    lines = [sentences(*reason(position, step))] if reason else what_if_lines(position, step)
    return Wording(_(name), lines, conclusion)


def technique_name(technique: str) -> Text:
    if technique == TELLING_APART:
        return _("Win in two")
    named = (_(name) for key, (name, _reason) in _TECHNIQUES.items() if key == technique)
    return next(named, Text([technique]))


def where_to_look(step: Step) -> Text:
    if not step.rows:
        return _("Look at {peg} in your notes.", peg=names.peg(step.facts[0].colour))
    rows, n = names.rows(step.rows), len(step.rows)
    if step.premises:
        return ngettext(
            "Look at row {rows} with your notes. What follows?",
            "Look at rows {rows} with your notes. What follows?",
            n,
            rows=rows,
        )
    return ngettext(
        "Look at row {rows}. What follows?", "Look at rows {rows}. What follows?", n, rows=rows
    )


def _we_know(rules: Rules, premises: Sequence[Fact]) -> list[Text]:
    facts = [f for f in premises if rules.repeats or f[1:] != ("at most", 1)]
    said = [_("We know: {facts}.", facts=some) for some in listed(rules, facts)]
    return [*said, names.repeats(False)] if len(facts) < len(premises) else said


def _first(position: Position, step: Step) -> tuple[Row, Text]:
    return position.rows[step.rows[0]], names.row(step.rows[0])


def _nothing_scored(_position: Position, step: Step) -> list[Text]:
    return [_("Row {row} has no marks.", row=names.row(step.rows[0]))]


def _no_exact(_position: Position, _step: Step) -> list[Text]:
    return [_("Nothing is exact.")]


def _scored(row: Row, number: Text) -> Text:
    n = sum(row.answer)
    if n == len(row.guess):
        return _("Every peg in row {row} scored.", row=number)
    return ngettext("Row {row} scored {count}.", "Row {row} scored {count}.", n, row=number)


def _must_score(position: Position, step: Step) -> list[Text]:
    row, number = _first(position, step)
    most = {fact.colour: fact.n for fact in step.premises}
    able = Counter({c: min(n, most.get(c, n)) for c, n in Counter(row.guess).items()})
    known = _we_know(position.rules, step.premises)
    said = [*known, _scored(row, number)]
    if sum(row.answer) == len(row.guess):
        return said
    if len(+able) == 1:
        return [*said, _("Only {peg} can score.", peg=names.peg(next(able.elements())))]
    if able.total() == sum(row.answer):
        all_did = ngettext(
            "Row {row} scored {count}: all it could.",
            "Row {row} scored {count}: all it could.",
            able.total(),
            row=number,
        )
        return [*known, all_did]
    others = {fact.colour: able.total() - able[fact.colour] for fact in step.facts}
    return said + [
        ngettext(
            "Without {peg} it could score only {count}.",
            "Without {peg} it could score only {count}.",
            n,
            peg=names.peg(colour),
        )
        for colour, n in others.items()
    ]


def _score_used_up(position: Position, step: Step) -> list[Text]:
    row, number = _first(position, step)
    scored, known = sum(row.answer), _we_know(position.rules, step.premises)
    if scored > sum(fact.n for fact in step.premises):
        colours = any_of(names.pegs(fact.colour, fact.n + 1) for fact in step.facts)
        return [*known, _scored(row, number), _("With {pegs} it would score more.", pegs=colours)]
    return [*known, _("That explains row {row}’s score.", row=number)]


def _exact_found(position: Position, step: Step) -> list[Text]:
    exact = position.rows[step.rows[0]].answer.exact
    explains = ngettext("That is its only exact peg.", "Those are its only exact pegs.", exact)
    return [*_we_know(position.rules, step.premises), explains]


def _wrong_in(step: Step) -> list[Text]:
    holes = [fact.n for fact in step.premises]
    said = ngettext(
        "We know row {row} is wrong in hole {holes}.",
        "We know row {row} is wrong in holes {holes}.",
        len(holes),
        row=names.row(step.rows[0]),
        holes=names.holes(holes) if holes else "",
    )
    return [said] if holes else []


def _exact_cornered(position: Position, step: Step) -> list[Text]:
    row, number = _first(position, step)
    if not step.premises:
        return [_("Every peg in row {row} is exact.", row=number)]
    has = ngettext(
        "Row {row} has {count} exact.", "Row {row} has {count} exact.", row.answer.exact, row=number
    )
    holes = [fact.n for fact in step.premises]
    ruled_out = ngettext(
        "Hole {holes} is wrong.",
        "Holes {holes} are wrong.",
        len(holes),
        holes=names.holes(holes),
    )
    return [has, ruled_out]


def _no_partials(position: Position, step: Step) -> list[Text]:
    row = names.row(step.rows[0])
    if step.facts[0].kind == "in":
        rule = _("Row {row} has no partials: what scores is exact.", row=row)
    else:
        rule = _("Another hole would mean a partial, and row {row} has none.", row=row)
    return [*_we_know(position.rules, step.premises), rule]


def _only_place(position: Position, step: Step) -> list[Text]:
    needed = [fact for fact in step.premises if not fact.is_about_a_hole]
    return [*_we_know(position.rules, needed), _("It can go nowhere else.")]


def _compare_holes(position: Position, step: Step) -> list[Text]:
    ahead, behind = (position.rows[index] for index in step.rows)
    holes = [h for h, colour in enumerate(ahead.guess) if colour != behind.guess[h]]
    both = {"row": names.row(step.rows[0]), "other": names.row(step.rows[1])}
    if lead := ahead.answer.exact - behind.answer.exact:
        first = ngettext(
            "Row {row} has {count} more exact peg than row {other}.",
            "Row {row} has {count} more exact pegs than row {other}.",
            lead,
            **both,
        )
    else:
        first = _("Row {row} has as many exact pegs as row {other}.", **both)
    differ = ngettext(
        "They differ only in hole {holes}.",
        "They differ only in holes {holes}.",
        len(holes),
        holes=names.holes(holes) if holes else "",
    )
    return [first, differ, *_wrong_in(step)]


def _compare_colours(position: Position, step: Step) -> list[Text]:
    ahead, behind = (position.rows[index] for index in step.rows)
    both = {"row": names.row(step.rows[0]), "other": names.row(step.rows[1])}
    if lead := sum(ahead.answer) - sum(behind.answer):
        first = ngettext(
            "Row {row} scored {count} more than row {other}.",
            "Row {row} scored {count} more than row {other}.",
            lead,
            **both,
        )
    else:
        first = _("Row {row} scored the same as row {other}.", **both)
    ours, theirs = Counter(ahead.guess), Counter(behind.guess)
    added, dropped = (
        [names.pegs(*some) for some in c.items()] for c in (ours - theirs, theirs - ours)
    )
    swap = Text()
    if added and len(added + dropped) <= _MOST_COLOURS_IN_A_SENTENCE:
        swap = _("It has {pegs} instead of {others}.", pegs=all_of(added), others=all_of(dropped))
    elif added:
        swap = _("All that it adds is {pegs}.", pegs=all_of(added))
    return [first, swap, *_we_know(position.rules, step.premises)]


def _add_up(position: Position, step: Step) -> list[Text]:
    rows = [position.rows[index] for index in step.rows]
    total, used = sum(sum(row.answer) for row in rows), "".join(row.guess for row in rows)
    found = sum(f.n for f in step.premises if f.colour not in used and f.kind == "at least")
    scored = _scored(rows[0], names.row(step.rows[0]))
    if sum(len(set(row.guess)) for row in rows) > len(set(used)):
        scored = ngettext(
            "Rows {rows} share no other colour, and have {count} mark in all.",
            "Rows {rows} share no other colour, and have {count} marks in all.",
            total,
            rows=names.rows(step.rows),
        )
    elif rows[1:]:
        scored = ngettext(
            "Rows {rows} share no colour, and have {count} mark in all.",
            "Rows {rows} share no colour, and have {count} marks in all.",
            total,
            rows=names.rows(step.rows),
        )
    if (rest := position.rules.pegs - total) > found:
        end = ngettext(
            "Other colours fill the spare hole.",
            "Other colours fill the {count} spare holes.",
            rest,
        )
    elif found:
        end = ngettext(
            "The {count} known peg fills the rest.",
            "The {count} known pegs fill the rest.",
            found,
        )
    else:
        end = _("That fills every hole.")
    return [*_we_know(position.rules, step.premises), scored, end]


_TECHNIQUES: dict[Technique, tuple[str, Callable[[Position, Step], list[Text]] | None]] = {
    "nothing_scored": (N_("Nothing scored"), _nothing_scored),
    "no_exact": (N_("No dots"), _no_exact),
    "must_score": (N_("Must score"), _must_score),
    "score_used_up": (N_("Score used up"), _score_used_up),
    "exact_found": (N_("Exact found"), _exact_found),
    "exact_cornered": (N_("Must be exact"), _exact_cornered),
    "no_partials": (N_("No partials"), _no_partials),
    "only_place": (N_("Only place"), _only_place),
    "compare_holes": (N_("Compare holes"), _compare_holes),
    "compare_colours": (N_("Compare colours"), _compare_colours),
    "add_up": (N_("Add up"), _add_up),
    "what_if": (N_("What if"), None),
}
