"""The file that a pupil hands in: a backup of just their name, their programs and their path."""

from codebreaker.app.backups import file_name, write_backup
from codebreaker.app.messages import TextFile
from codebreaker.app.modes import Context
from codebreaker.core.work import Work
from codebreaker.progress.results import Results, pack_results
from codebreaker.store.records import Records

_HANDED_IN = ("player", "program/", "steps/", "lessons", "own_lesson")


def hand_in(context: Context) -> Work[TextFile]:
    records = context.records
    handed = Records({key: records.text(key) for kind in _HANDED_IN for key in records.keys(kind)})
    results = Results(records).by_id().items()
    solved = {game: each for game, each in results if each.grade and each.end == "won"}
    pack_results(handed, context.fresh_id, solved)
    text = yield from write_backup(handed, context.now)
    return TextFile(name=file_name(records, "hand-in"), text=text)
