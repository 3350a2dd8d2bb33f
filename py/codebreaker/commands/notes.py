"""Marking the notes."""

from dataclasses import replace

from codebreaker.core.game import Game
from codebreaker.core.notes import Notes
from codebreaker.core.rules import Refusal, palette
from codebreaker.modes.base import Context
from codebreaker.modes.guessing import save_game
from codebreaker.protocol import (
    Cross,
    Note,
    Press,
    Reply,
)
from codebreaker.text.catalogue import _, sentences
from codebreaker.text.facts import listed
from codebreaker.views.notes import bounds_in


def on_note(context: Context, command: Note, game: Game) -> Reply:
    colour, notes = _colour(game, command["colour"]), game.notes
    if "count" in command:
        bounds = bounds_in(game.rules, colour, command["count"])
        return save_notes(context, game, notes.set_count(colour, bounds))
    if command.get("hole") not in range(game.rules.pegs):
        raise Refusal("That hole is not on this board.")
    return save_notes(context, game, notes.cycle(colour, command["hole"]))


def on_cross(context: Context, command: Cross, game: Game) -> Reply:
    return save_notes(context, game, game.notes.cross(_colour(game, command["colour"])))


def on_undo(context: Context, command: Press, game: Game) -> Reply:
    return save_notes(context, game, game.notes.undo())


def save_notes(context: Context, game: Game, notes: Notes) -> Reply:
    added, erased = notes.facts - game.notes.facts, game.notes.facts - notes.facts
    said = [_("Noted: {facts}.", facts=facts) for facts in listed(game.rules, sorted(added))]
    said = said or [_("Erased: {facts}.", facts=f) for f in listed(game.rules, sorted(erased))]
    view = save_game(context, replace(game, notes=notes))
    warning = view["notes"]["warning"] if view["notes"] else ""
    return Reply(view=view, aloud=sentences(*said, warning))


def _colour(game: Game, colour: str) -> str:
    if colour not in list(palette(game.rules)):
        raise Refusal("That colour is not on this board.")
    return colour
