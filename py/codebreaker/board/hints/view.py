"""A hint as it is shown: its words, and the pegs, answers and notes that it lights."""

from collections.abc import Iterable, Sequence
from typing import Literal

from codebreaker.board.hints.sentences import settled, tell_hint
from codebreaker.board.hints.steps import Wording
from codebreaker.board.links import lesson_route
from codebreaker.board.messages import BoardView, HintView, LitNote, LitPeg, NotesView, WalkStep
from codebreaker.board.notes.view import cell, notes_view, places_of
from codebreaker.board.parts import COVERED
from codebreaker.board.telling_apart import light_codes
from codebreaker.core.facts import Fact, Step, absent, opposite
from codebreaker.core.game import Game, Hint
from codebreaker.core.grid import IMPOSSIBLE, Grid, Known, grid_for
from codebreaker.core.position import Position
from codebreaker.text.catalogue import _


def show_hints(view: BoardView, game: Game) -> None:
    """The current hint as a card, and the earlier ones that told something as clues."""
    position, current, coach = game.position, game.current_hint, view["coach"]
    noted_code = coach["suggestion"]
    for hint in game.hints:
        told_something = hint.kind == "step" or (hint.kind == "words" and hint.facts)
        if told_something and hint is not current:
            coach["clues"].append(tell_hint(position, hint).body.parts)
        # The button has the guess that the card names. With no card, the notes' code comes first.
        is_recent = hint.kind == "guess" and hint in game.fresh_hints
        if hint.guess and (hint is current or (is_recent and not noted_code)):
            coach["suggestion"] = hint.guess
    if current:
        card = coach["hint"] = hint_view(position, current, _take_label(game, current))
        view["board"]["highlight"] = card["rows"]
        if coach["apart"]:
            light_codes(coach["apart"], position, current)
        if current.step and current.kind == "step" and not game.has_noted(current.step.facts):
            card["imagined"] = _imagined(position, game.notes.facts, current.step)


def walk(position: Position, steps: Sequence[Step]) -> list[WalkStep]:
    """Each step with the notes as they stand after it, and then how it all ends."""
    facts: list[Fact] = []
    pages = []
    for step in steps:
        imagined = _imagined(position, facts, step)
        facts += step.facts
        hint, wording = (
            hint_view(position, Hint("step", step)),
            tell_hint(position, Hint("step", step)),
        )
        pages.append(
            WalkStep(
                hint=hint | {"imagined": imagined},
                notes=notes_view(position, facts),
                spoken=wording.text,
            )
        )
    notes = notes_view(position, facts)
    end = Wording(_("That is all"), [_("There are no more simple steps.")])
    end = settled(notes["code"]) if notes["code"] else end
    last = _worded(position, end) | {"ghosts": notes["code"] or COVERED * position.rules.pegs}
    return [*pages, WalkStep(hint=last, notes=notes, spoken=end.text)]


def hint_view(position: Position, hint: Hint, take: str = "") -> HintView:
    grid, step = grid_for(position.rules), hint.step
    view = _worded(position, tell_hint(position, hint)) | {"take": take}
    if not step:
        is_a_note = hint.kind in ("wrong", "unproven")
        return view | {
            "rows": list(hint.rows),
            "notes": _lit_notes(grid, hint.facts if is_a_note else (), "wrong"),
        }

    supposed, is_told = _supposed(step), hint.kind == "step"
    imagined = grid.bits([*step.premises, *(supposed or step.facts)]) if is_told else 0
    if (at_a_glance := grid.settle(imagined)) != IMPOSSIBLE and supposed:
        imagined = at_a_glance
    notes = _lit_notes(grid, step.premises, "premise")
    if is_told:
        notes += (
            _lit_notes(grid, supposed, "supposed")
            if supposed
            else _lit_notes(grid, step.facts, "new")
        )
    certain = {fact.n: fact.colour for fact in grid.each(imagined) if fact.kind == "in"}
    return view | {
        "rows": sorted(step.rows),
        "pegs": _lit_pegs(position, step, [*step.premises, *step.facts, *supposed], imagined),
        "notes": notes,
        "lesson": str(lesson_route(step.technique)),
        "supposes": is_told and bool(supposed),
        "ghosts": "".join(certain.get(hole, COVERED) for hole in range(grid.pegs)),
    }


def _supposed(step: Step) -> list[Fact]:
    if step.technique != "what_if":
        return []
    return [opposite(step.facts[0]), *(fact for then in step.then for fact in then.facts)]


def _imagined(position: Position, notes: Iterable[Fact], step: Step | None) -> NotesView | None:
    if not step or not (supposed := _supposed(step)):
        return None
    return notes_view(position, [*notes, *supposed]) | {"warning": ""}


def _worded(position: Position, wording: Wording) -> HintView:
    return HintView(
        name=wording.name,
        lines=[line.parts for line in wording.lines],
        conclusion=wording.conclusion.parts,
        take="",
        rows=[],
        pegs=[],
        notes=[],
        imagined=None,
        lesson="",
        supposes=False,
        ghosts=COVERED * position.rules.pegs,
    )


def _take_label(game: Game, hint: Hint) -> str:
    if hint.kind in ("differ", "alike") or (hint.step and game.has_noted(hint.step.facts)):
        return _("Next hint")
    if hint.step:
        return _("Show me") if hint.kind == "look" else _("Note it")
    return _("Erase it") if hint.kind in ("wrong", "unproven") else ""


def _lit_pegs(position: Position, step: Step, facts: list[Fact], imagined: Known) -> list[LitPeg]:
    """Those in the cited rows that the step is about, with what it makes of each."""
    grid = grid_for(position.rules)
    counted = {fact.colour for fact in facts if not fact.is_about_a_hole}
    placed = {(fact.colour, fact.n) for fact in facts if fact.is_about_a_hole}
    lit = []
    for row in sorted(step.rows):
        for hole, colour in enumerate(position.rows[row].guess):
            state = cell(grid, imagined, colour, hole)
            is_counted = colour in counted or step.technique == "add_up"
            if is_counted or (colour, hole) in placed or state != "open":
                lit.append(LitPeg(row=row, hole=hole, state=state))
    return lit


def _lit_notes(
    grid: Grid, facts: Iterable[Fact], role: Literal["premise", "supposed", "new", "wrong"]
) -> list[LitNote]:
    return [
        LitNote(
            colour=fact.colour,
            place=place,
            role=role,
            is_none=fact == absent(fact.colour),
            state="certain" if fact.kind == "in" else "out" if fact.kind == "not in" else "open",
        )
        for fact in facts
        for place in places_of(fact, grid.pegs)
    ]
