"""Several players on one device. The page keeps each one's records apart, and says who is here."""

from typing import TypedDict

from codebreaker.app.backups import file_name, write_backup
from codebreaker.app.messages import Command, Question, Reply, TextFile
from codebreaker.app.modes import Context
from codebreaker.core.work import Work
from codebreaker.store.player import name_player, shelf_for_a_newcomer, valid_name
from codebreaker.text.catalogue import N_, _

_NO_ROOM = N_("This browser’s storage is full or switched off. Nothing was changed.")
PAGE_WORDS = {
    "now_playing": N_("Now playing: {name}."),
}


class NamePlayer(Command):
    name: str


class PlayerLine(TypedDict):
    name_label: str
    remove: str
    remove_label: str
    question: Question
    removed: str


class PlayersReply(Reply, total=False):
    players: list[PlayerLine]
    their_backup: TextFile
    new_shelf: str


def on_players(context: Context, command: Command) -> Reply:
    names = map(context.household.name_on, sorted(context.household.players))
    return PlayersReply(players=list(map(_line, names)))


def on_add_player(context: Context, command: NamePlayer) -> Reply:
    """This only makes room. `name_player` on the new shelf then makes the player."""
    records, household = context.records, context.household
    valid_name(command["name"], taken=map(household.name_on, household.players))
    shelf = shelf_for_a_newcomer(records, context.fresh_id, context.now, household)
    return PlayersReply(new_shelf=shelf, if_unsaved=_(_NO_ROOM))


def on_name_player(context: Context, command: NamePlayer) -> Reply:
    """On empty records, this makes a new player."""
    player = name_player(context.records, command["name"], context.fresh_id, context.household)
    return Reply(
        message=_("Saved the name {name}.", name=player.name).parts, if_unsaved=_(_NO_ROOM)
    )


def on_back_up_player(context: Context, command: Command) -> Work[Reply]:
    text = yield from write_backup(context.records, context.now)
    name = file_name(context.records, str(context.today))
    said = _("Exported as {name}.", name=name)
    return PlayersReply(their_backup=TextFile(name=name, text=text), message=said.parts)


def _line(name: str) -> PlayerLine:
    return PlayerLine(
        name_label=_("Rename {name}", name=name),
        remove=_("Remove"),
        remove_label=_("Remove {name}", name=name),
        question=Question(
            question=_("Remove {name}?", name=name),
            consequence=_("Their games, stats and programs will go. A backup can bring them back."),
            verb=_("Remove"),
            other=_("Export a backup"),
        ),
        removed=_("Removed {name}.", name=name),
    )
