"""Hints, a stage at a time, and whole solutions."""

from dataclasses import replace

from codebreaker.coach.hints import next_hint, wrong_note
from codebreaker.coach.judge import judge_of
from codebreaker.coach.routes import deductions
from codebreaker.commands.notes import save_notes
from codebreaker.core.game import Game, Hint
from codebreaker.core.work import Work
from codebreaker.modes.base import Context, mode_at
from codebreaker.modes.guessing import save_game
from codebreaker.protocol import (
    Press,
    Reply,
)
from codebreaker.text.catalogue import _, sentences
from codebreaker.text.hints import tell_hint
from codebreaker.views.hints import walk


def on_hint(context: Context, command: Press, game: Game) -> Work[Reply]:
    """Each press goes a stage further: where to look, why, and then note it and look again."""
    latest, noted = game.current_hint, ""
    if wrong := (yield from wrong_note(game.position, game.notes.facts)):
        return _give(context, game, wrong)
    if latest and latest.step and not game.has_noted(latest.step.facts):
        if command.get("again"):
            return _give(context, game, latest)
        if latest.kind == "look":
            return _give(context, game, latest._replace(kind="step"))
        game, noted = replace(game, notes=game.notes.write(latest.step.facts)), _("Noted.")
    hint = yield from next_hint(game.position, game.notes.facts, game.fresh_hints)
    return _give(context, game, hint, noted)


def on_take_hint(context: Context, command: Press, game: Game) -> Reply | Work[Reply]:
    hint = game.current_hint
    assert hint
    if hint.step and game.has_noted(hint.step.facts):
        return on_hint(context, command, game)
    if hint.kind == "look":
        return _give(context, game, hint._replace(kind="step"))
    notes = game.notes.write(hint.step.facts) if hint.step else game.notes.erase(hint.facts)
    return save_notes(context, command["at"], game, notes)


def on_suggest(context: Context, command: Press, game: Game) -> Work[Reply]:
    judge = judge_of(game.position)
    guess = yield from (judge.best_possible() if context.settings["strict"] else judge.safest())
    return _give(context, game, Hint("guess", guess=guess))


def on_deductions(context: Context, command: Press, game: object) -> Work[Reply]:
    position = mode_at(command["at"]).position(game)
    return Reply(walk=walk(position, (yield from deductions(position))))


on_solution = on_deductions


def _give(context: Context, game: Game, hint: Hint, preface: str = "") -> Reply:
    """Hearing the same thing again does not count as another hint."""
    same = [old for old in game.fresh_hints if old == hint or (old.step and old.step == hint.step)]
    game = game.repeat_hint(same[0], hint) if same else game.note_hint(hint)
    said = sentences(preface, tell_hint(game.position, hint).text)
    return Reply(view=save_game(context, game), aloud=said, message=[])
