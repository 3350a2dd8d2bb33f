"""The commands that mark the notes, for any mode that has them."""

from abc import abstractmethod
from typing import Literal, NotRequired

from codebreaker.app.messages import Press, Reply
from codebreaker.app.modes import Context, Mode, State
from codebreaker.board.messages import BoardView
from codebreaker.board.notes.counting import stepped
from codebreaker.board.notes.sentences import listed
from codebreaker.core.facts import Fact
from codebreaker.core.notes import Notes
from codebreaker.core.rules import Colour, Refusal, Rules, palette
from codebreaker.text.catalogue import _, sentences


class Note(Press):
    """Steps a hole's mark on, or one of the colour's two counts."""

    colour: str
    hole: NotRequired[int]
    bound: NotRequired[Literal["at least", "at most"]]


class ModeWithNotes(Mode[State]):
    @abstractmethod
    def notes(self, state: State, /) -> tuple[Rules, Notes]:
        """The board, and the notes as they stand."""

    @abstractmethod
    def save_notes(self, context: Context, state: State, notes: Notes, /) -> BoardView: ...

    def given_notes(self, state: State, /) -> list[Fact]:
        """Those that came with the task."""
        return []

    def on_note(self, context: Context, command: Note, state: State) -> Reply:
        rules, notes = self.notes(state)
        colour = _colour(rules, command)
        if "bound" in command:
            counted = stepped(rules, notes, self.given_notes(state), colour, command["bound"])
            return self.mark(context, state, counted)
        if command.get("hole") not in range(rules.pegs):
            raise Refusal("That hole is not on this board.")
        return self.mark(context, state, notes.cycle(colour, command["hole"]))

    def on_cross(self, context: Context, command: Note, state: State) -> Reply:
        rules, notes = self.notes(state)
        return self.mark(context, state, notes.cross(_colour(rules, command)))

    def on_undo(self, context: Context, command: Press, state: State) -> Reply:
        return self.mark(context, state, self.notes(state)[1].undo())

    def mark(self, context: Context, state: State, notes: Notes) -> Reply:
        """Save the notes, and say aloud what changed."""
        rules, before = self.notes(state)
        added, erased = sorted(notes.facts - before.facts), sorted(before.facts - notes.facts)
        said = [_("Noted: {facts}.", facts=facts) for facts in listed(rules, added)]
        said = said or [_("Erased: {facts}.", facts=facts) for facts in listed(rules, erased)]
        view = self.save_notes(context, state, notes)
        shown = view["coach"]["notes"]
        return Reply(view=view, aloud=sentences(*said, shown["warning"] if shown else ""))


def _colour(rules: Rules, command: Note) -> Colour:
    if command["colour"] not in list(palette(rules)):
        raise Refusal("That colour is not on this board.")
    return command["colour"]
