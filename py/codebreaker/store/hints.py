"""The saved form of hints and notes. A hint keeps its reasons, and is put into words when shown."""

from typing import get_args

from codebreaker.core.facts import Clash, Fact, Kind, Measure, Step, Technique, forces
from codebreaker.core.game import Hint, HintKind
from codebreaker.core.notes import MOST_UNDONE, Notes
from codebreaker.core.position import Position
from codebreaker.core.rules import Refusal, Rules, palette, valid_guess
from codebreaker.store.fields import Json, field, malformed, matching, number, one_of, typed

_KINDS: tuple[Kind, ...] = get_args(Kind)
_TECHNIQUES: tuple[Technique, ...] = get_args(Technique)
_MEASURES: tuple[Measure | None, ...] = (None, *get_args(Measure))
_HINT_KINDS: tuple[HintKind, ...] = get_args(HintKind)
_ROWS_READ = {
    "only_place": range(1),
    "compare_holes": range(2, 3),
    "compare_colours": range(2, 3),
    "add_up": range(1, 99),
    "what_if": range(99),
}


def encode_hint(hint: Hint) -> Json:
    details: Json = {"facts": hint.facts, "rows": hint.rows, "guess": hint.guess}
    if hint.kind == "words":
        return {"hint": {"sentence": hint.sentence, **details}}
    return {"coach": {"kind": hint.kind, "step": hint.step and _encode_step(hint.step), **details}}


def decode_words(position: Position, data: Json) -> Hint:
    sentence = matching(data.get("sentence"), ".{1,500}", "sentence")
    hint = _with_details(position, data, Hint("words", sentence=sentence))
    _require_true(position, hint.facts)
    return hint


def decode_hint(position: Position, data: Json) -> Hint:
    kind, step = one_of(data.get("kind"), _HINT_KINDS, "kind"), None
    if kind in ("look", "step"):
        step = _decode_step(position, field(data, "step", dict))
        _require_true(position, step.premises + step.facts)
    hint = _with_details(position, data, Hint(kind, step))
    has_a_note, has_a_guess = kind in ("wrong", "unproven"), kind in ("settled", "guess")
    has_its_facts = kind in ("advice", "fitting") or len(hint.facts) == has_a_note
    if kind == "words" or not has_its_facts or bool(hint.guess) != has_a_guess:
        raise malformed("coach")
    return hint


def encode_notes(notes: Notes) -> list[list[list[object]]]:
    return [[list(fact) for fact in sorted(edit)] for edit in notes.edits]


def decode_notes(rules: Rules, edits: list[object]) -> Notes:
    number(len(edits), MOST_UNDONE + 1, "notes")
    return Notes(tuple(frozenset(_decode_facts(rules, edit)) for edit in edits))


def cross_outs_as_notes(data: Json) -> Json:
    crossed = dict.fromkeys(matching(data.get("crossed"), "[1-8]{0,8}", "crossed"))
    return data | {"notes": [[[colour, "at most", 0]] for colour in crossed]}


def _with_details(position: Position, data: Json, hint: Hint) -> Hint:
    guess = data.get("guess")
    return hint._replace(
        facts=_decode_facts(position.rules, data.get("facts")),
        rows=_decode_rows(position, data),
        guess=None if guess is None else valid_guess(position.rules, guess),
    )


def _encode_step(step: Step) -> Json:
    then, clash = list(map(_encode_step, step.then)), step.clash and step.clash._asdict()
    return step._asdict() | {"then": then, "clash": clash}


def _decode_step(position: Position, data: Json) -> Step:
    step = Step(
        one_of(data.get("technique"), _TECHNIQUES, "technique"),
        _decode_rows(position, data),
        _decode_facts(position.rules, data.get("premises")),
        _decode_facts(position.rules, data.get("facts")),
        tuple(_decode_step(position, typed(s, dict, "then")) for s in field(data, "then", list)),
        None if data.get("clash") is None else _decode_clash(position, field(data, "clash", dict)),
    )
    if not step.facts or len(step.rows) not in _ROWS_READ.get(step.technique, range(1, 2)):
        raise malformed("step")
    return step


def _decode_clash(position: Position, data: Json) -> Clash:
    pegs = position.rules.pegs
    clash = Clash(
        _decode_rows(position, data),
        one_of(data.get("measure"), _MEASURES, "measure"),
        one_of(data.get("bound"), range(-pegs, pegs + 1), "bound"),
    )
    if clash.measure and len(clash.rows) > 2:
        raise malformed("clash")
    return clash


def _decode_rows(position: Position, data: Json) -> tuple[int, ...]:
    return tuple(number(row, len(position.rows), "rows") for row in field(data, "rows", list))


def _decode_facts(rules: Rules, items: object) -> tuple[Fact, ...]:
    facts = []
    for item in typed(items, list, "facts"):
        if len(parts := typed(item, list, "facts")) != len(Fact._fields):
            raise malformed("facts")
        colour, kind = one_of(parts[0], palette(rules), "facts"), one_of(parts[1], _KINDS, "facts")
        facts.append(fact := Fact(colour, kind, parts[2]))
        number(fact.n, rules.pegs + (not fact.is_about_a_hole), "facts")
    return tuple(facts)


def _require_true(position: Position, facts: tuple[Fact, ...]) -> None:
    if not all(forces(position.left, fact) for fact in facts):
        raise Refusal("It has a hint that is not true.")
