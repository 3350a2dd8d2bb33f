"""Export everything as one JSON file, and merge such a file back in."""

from typing import Literal, NotRequired

from codebreaker.app.backups import LARGEST_BACKUP, Backup, file_name, read_backup, write_backup
from codebreaker.app.messages import Command, Question, Reply, TextFile
from codebreaker.app.modes import Context
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work
from codebreaker.features.backup.merge import merge_all
from codebreaker.features.backup.whose import owners_shelf, question_of_whose, take_the_name
from codebreaker.store.merging import Conflict, Merging
from codebreaker.store.player import shelf_for_a_newcomer
from codebreaker.text.catalogue import N_, _, reason, sentences

TOO_LARGE = N_("That file is over 20 MB, so it is not a Code Breaker backup. Nothing was changed.")
PAGE_WORDS = {
    "exported": N_("Exported as {name}."),
    "not_imported": N_("Nothing was imported."),
    "mine": N_("On this device"),
    "theirs": N_("In the file"),
    "importing": N_("Importing…"),
    "too_large": TOO_LARGE,
    "import": N_("Import"),
    "lost_in_a_week": N_("Safari deletes your work here after seven days without a visit."),
    "lost_on_quitting": N_("Safari may delete your work here when it quits."),
    "keep_it": N_("Keep it"),
    "played_before": N_("Played before? Import the file that you exported."),
}


class Import(Command):
    text: str
    choices: NotRequired[dict[str, str]]
    whose: NotRequired[Literal["these records", "someone else"]]
    """The player's answer to the question of that name."""


class BackupReply(Reply, total=False):
    backup: TextFile
    conflicts: list[Conflict]
    """Nothing was imported. The command is to be sent again, with a choice for each."""
    whose: Question
    """Nothing was imported, since it may be someone else's."""
    their_shelf: str
    """Nothing was imported. The command is to be sent again, with that shelf's records."""


def on_export(context: Context, command: Command) -> Work[Reply]:
    text = yield from write_backup(context.records, context.now)
    return BackupReply(
        backup=TextFile(name=file_name(context.records, str(context.today)), text=text)
    )


def on_import(context: Context, command: Import) -> Work[Reply]:
    backup, household = (yield from _read(command["text"])), context.household
    if "whose" not in command and (question := question_of_whose(context, backup.player)):
        return BackupReply(whose=question)
    if command.get("whose") == "someone else":
        shelf = owners_shelf(household, backup.player)
        if shelf is None:
            shelf = shelf_for_a_newcomer(context.records, context.fresh_id, context.now, household)
        return BackupReply(their_shelf=shelf)
    named = take_the_name(context, backup.player)
    merging = Merging(context.records, backup.records, command.get("choices", {}))
    report = yield from merge_all(merging, context.fresh_id, backup.unknown)
    if merging.conflicts:
        context.records.writes.clear()
        return BackupReply(conflicts=merging.conflicts)
    no_room = _(
        "That backup was not imported: this browser’s storage is too full, or is switched off. "
        "Nothing was changed."
    )
    return Reply(message=sentences(named, report).parts, if_unsaved=no_room)


def _read(text: str) -> Work[Backup]:
    if len(text) > LARGEST_BACKUP:
        raise Refusal(TOO_LARGE)
    try:
        return (yield from read_backup(text))
    except Refusal as refusal:
        said = _("That file cannot be imported."), reason(refusal), _("Nothing was changed.")
        raise Refusal(sentences(*said)) from None
