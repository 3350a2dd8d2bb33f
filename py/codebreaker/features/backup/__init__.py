"""Export everything as one JSON file, and merge such a file back in."""

from typing import NotRequired

from codebreaker.app.messages import Command, Reply, TextFile
from codebreaker.app.modes import Context
from codebreaker.core.work import Work
from codebreaker.features.backup.file import TOO_LARGE, read_backup, write_backup
from codebreaker.features.backup.merge import merge_all
from codebreaker.store.merging import Conflict, Merging
from codebreaker.text.catalogue import N_, _

PAGE_WORDS = {
    "exported": N_("Exported as {name}."),
    "not_imported": N_("Nothing was imported."),
    "mine": N_("Mine"),
    "theirs": N_("The backup’s"),
    "importing": N_("Importing…"),
    "too_large": TOO_LARGE,
}


class Import(Command):
    text: str
    choices: NotRequired[dict[str, str]]


class BackupReply(Reply, total=False):
    backup: TextFile
    conflicts: list[Conflict]
    """Nothing was imported. The command is to be sent again, with a choice for each."""


def on_export(context: Context, command: Command) -> Work[Reply]:
    text = yield from write_backup(context.records)
    return BackupReply(backup=TextFile(name=f"code-breaker-{context.today}.json", text=text))


def on_import(context: Context, command: Import) -> Work[Reply]:
    theirs, unknown = yield from read_backup(command["text"])
    merging = Merging(context.records, theirs, command.get("choices", {}))
    report = yield from merge_all(merging, context.fresh_id, unknown)
    if merging.conflicts:
        context.records.writes.clear()
        return BackupReply(conflicts=merging.conflicts)
    no_room = _(
        "That backup was not imported: this browser’s storage is too full, or is switched off. "
        "Nothing was changed."
    )
    return Reply(message=report.parts, if_unsaved=no_room)
