"""Hints, a stage at a time, and whole solutions."""

from dataclasses import replace
from typing import NotRequired

from codebreaker.app.messages import Press, Reply
from codebreaker.app.modes import Context
from codebreaker.board.guessing import mode_of
from codebreaker.board.hints.sentences import tell_hint
from codebreaker.board.hints.view import walk
from codebreaker.board.messages import BoardReply
from codebreaker.coach.advice import suggestion
from codebreaker.coach.hints import next_hint, wrong_note
from codebreaker.coach.solutions import deductions
from codebreaker.coach.win_in_two import a_sure_win
from codebreaker.core.facts import holding
from codebreaker.core.game import Game, Hint
from codebreaker.core.position import Position
from codebreaker.core.work import Work
from codebreaker.text.catalogue import _, sentences


class AskForHint(Press):
    again: NotRequired[bool]
    """For a hint that was closed: show it again, and do not go on."""


def on_hint(context: Context, command: AskForHint, game: Game) -> Work[Reply]:
    """Each press goes a stage further: where to look, why, and then note it and look again."""
    latest, noted = game.current_hint, ""
    if game.is_win_in_two:
        return _give(context, game, latest if latest and command.get("again") else _pointer(game))
    if wrong := (yield from wrong_note(game.position, game.notes.facts)):
        return _give(context, game, wrong)
    if latest and latest.step and not game.has_noted(latest.step.facts):
        if command.get("again"):
            return _give(context, game, latest)
        if latest.kind == "look":
            return _give(context, game, latest._replace(kind="step"))
        game, noted = replace(game, notes=game.notes.write(latest.step.facts)), _("Noted.")
    game = _with_what_was_heeded(game)
    taught, is_strict = mode_of(game).techniques(game), bool(context.settings["strict"])
    hint = yield from next_hint(
        game.position, game.notes.facts, game.fresh_hints, taught, is_strict
    )
    return _give(context, game, hint, noted)


def on_take_hint(context: Context, command: AskForHint, game: Game) -> Reply | Work[Reply]:
    hint = game.current_hint
    assert hint
    if game.is_win_in_two or (hint.step and game.has_noted(hint.step.facts)):
        return on_hint(context, command, game)
    if hint.kind == "look":
        return _give(context, game, hint._replace(kind="step"))
    notes = game.notes.write(hint.step.facts) if hint.step else game.notes.erase(hint.facts)
    return mode_of(game).mark(context, game, notes)


def on_suggest(context: Context, command: Press, game: Game) -> Work[Reply]:
    latest = game.fresh_hints[-1]
    advised = latest.facts if latest.kind in ("advice", "fitting") else ()
    guess = yield from suggestion(game.position, advised, bool(context.settings["strict"]))
    return _give(context, game, Hint("guess", guess=guess))


def on_deductions(context: Context, command: Press, game: Game) -> Work[Reply]:
    """A puzzle is explained from the rows that it came with."""
    position = Position(game.rules, game.given) if game.given else game.position
    steps = yield from deductions(position, mode_of(game).techniques(game))
    return BoardReply(walk=walk(position, steps))


on_solution = on_deductions


def _with_what_was_heeded(game: Game) -> Game:
    """Note a step from an earlier turn if the latest guess kept to it, so it is not given again."""
    earlier = game.hints[: len(game.hints) - len(game.fresh_hints)]
    for step in (hint.step for hint in earlier if hint.step and game.played):
        is_heeded = all(game.played[-1].guess in holding(game.rules, fact) for fact in step.facts)
        if is_heeded and not game.has_noted(step.facts):
            game = replace(game, notes=game.notes.write(step.facts))
    return game


def _pointer(game: Game) -> Hint:
    """In a Win in two: where the codes differ, the two most alike, and then a guess."""
    if not game.hints:
        return Hint("differ")
    if game.hints[-1].kind == "differ":
        return Hint("alike")
    return Hint("guess", guess=a_sure_win(game.position))


def _give(context: Context, game: Game, hint: Hint, preface: str = "") -> Reply:
    """Hearing the same thing again does not count as another hint."""
    same = [old for old in game.fresh_hints if old == hint or (old.step and old.step == hint.step)]
    game = game.repeat_hint(same[0], hint) if same else game.note_hint(hint)
    said = sentences(preface, tell_hint(game.position, hint).text)
    return Reply(view=mode_of(game).save(context, game), aloud=said, message=[])
