"""The file that a pupil hands in: a backup of just their name, their programs and their path."""

from codebreaker.app.backups import file_name, write_backup
from codebreaker.app.features import FEATURE_OF_MODE
from codebreaker.app.messages import TextFile
from codebreaker.app.modes import Context, mode_named
from codebreaker.board.path import ROUTES
from codebreaker.core.work import Work
from codebreaker.store.records import Records
from codebreaker.store.results import Results, pack_results


def hand_in(context: Context) -> Work[TextFile]:
    records = context.records
    modes = {"lab", *(route.mode for route in ROUTES)} & FEATURE_OF_MODE.keys()
    kinds = {"player", *(kind for mode in modes for kind in mode_named(mode).formats)}
    keys = (key for kind in sorted(kinds) for key in records.keys(kind))
    handed = Records({key: records.text(key) for key in keys})
    results = Results(records).by_id().items()
    solved = {game: each for game, each in results if each.mode in modes and each.end == "won"}
    pack_results(handed, context.fresh_id, solved)
    text = yield from write_backup(handed, context.now)
    return TextFile(name=file_name(records, "hand-in"), text=text)
