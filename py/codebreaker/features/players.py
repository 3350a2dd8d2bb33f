"""Several players on one device. The page keeps each one's records apart, and says who is here."""

from typing import TypedDict

from codebreaker.app.backups import file_name, write_backup
from codebreaker.app.messages import Command, Question, Reply, TextFile
from codebreaker.app.modes import Context
from codebreaker.core.work import Work
from codebreaker.store.player import Neighbour, name_player
from codebreaker.text.catalogue import N_, _

PAGE_WORDS = {
    "now_playing": N_("Now playing: {name}."),
}


class NamePlayer(Command):
    name: str
    others: list[Neighbour]


class ListPlayers(Command):
    players: list[Neighbour]


class PlayerLine(TypedDict):
    name_label: str
    remove: str
    remove_label: str
    question: Question
    removed: str


class PlayersReply(Reply, total=False):
    players: list[PlayerLine]
    their_backup: TextFile


def on_players(context: Context, command: ListPlayers) -> Reply:
    return PlayersReply(players=[_line(each["name"]) for each in command["players"]])


def on_name_player(context: Context, command: NamePlayer) -> Reply:
    """On empty records, this makes a new player."""
    player = name_player(context.records, command["name"], context.fresh_id, command["others"])
    no_room = _("This browser’s storage is full or switched off. Nothing was changed.")
    return Reply(message=_("Saved the name {name}.", name=player.name).parts, if_unsaved=no_room)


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
