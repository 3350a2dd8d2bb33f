"""Marking the notes."""

from codebreaker.core.notes import Notes
from codebreaker.core.rules import Refusal, Rules, palette
from codebreaker.modes.base import Context, mode_at
from codebreaker.protocol import (
    Cross,
    Note,
    Press,
    Reply,
    Turn,
)
from codebreaker.text.catalogue import _, sentences
from codebreaker.text.facts import listed
from codebreaker.views.notes import bounds_in


def on_note(context: Context, command: Note, game: object) -> Reply:
    at, mode = command["at"], mode_at(command["at"])
    rules, notes = mode.position(game).rules, mode.notes(game)
    colour = _colour(rules, command["colour"])
    if "count" in command:
        bounds = bounds_in(rules, colour, command["count"])
        return save_notes(context, at, game, notes.set_count(colour, bounds))
    if command.get("hole") not in range(rules.pegs):
        raise Refusal("That hole is not on this board.")
    return save_notes(context, at, game, notes.cycle(colour, command["hole"]))


def on_cross(context: Context, command: Cross, game: object) -> Reply:
    mode = mode_at(command["at"])
    colour = _colour(mode.position(game).rules, command["colour"])
    return save_notes(context, command["at"], game, mode.notes(game).cross(colour))


def on_undo(context: Context, command: Press, game: object) -> Reply:
    return save_notes(context, command["at"], game, mode_at(command["at"]).notes(game).undo())


def save_notes(context: Context, at: Turn, game: object, notes: Notes) -> Reply:
    mode = mode_at(at)
    rules, before = mode.position(game).rules, mode.notes(game).facts
    added, erased = sorted(notes.facts - before), sorted(before - notes.facts)
    said = [_("Noted: {facts}.", facts=facts) for facts in listed(rules, added)]
    said = said or [_("Erased: {facts}.", facts=facts) for facts in listed(rules, erased)]
    view = mode.save_notes(context, game, notes)
    warning = view["notes"]["warning"] if view["notes"] else ""
    return Reply(view=view, aloud=sentences(*said, warning))


def _colour(rules: Rules, colour: str) -> str:
    if colour not in list(palette(rules)):
        raise Refusal("That colour is not on this board.")
    return colour
