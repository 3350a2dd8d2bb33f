"""The file that a pupil hands in: a backup of just their name, their programs and their path."""

from codebreaker.app.backups import file_name, write_backup
from codebreaker.app.messages import TextFile
from codebreaker.core.work import Work
from codebreaker.progress.results import Results, pack_results
from codebreaker.school.exercises import EXERCISES
from codebreaker.school.handed_in import note_handed_in, present_work
from codebreaker.store.records import Records

_OF_THE_LAB = ("player", "program/", "steps/", "comments/")
_OF_THE_PATH = ("lessons", "own_lesson", "attempts/", "milestones")


def path_records(records: Records, pack_id: str) -> dict[str, str]:
    """All that ticks a stop: lessons, puzzles, and the milestone of a win without help."""
    path = Records(_texts_of(records, _OF_THE_PATH))
    results = Results(records).by_id().items()
    pack_results(path, pack_id, {game: r for game, r in results if r.grade and r.end == "won"})
    return _texts_of(path, ("",))


def hand_in(records: Records, pack_id: str, now: int) -> Work[TextFile]:
    handed = Records(_texts_of(records, _OF_THE_LAB) | path_records(records, pack_id))
    for name in EXERCISES:
        if present_work(handed, name).versions:
            note_handed_in(handed, name, None)
    text = yield from write_backup(handed, now)
    return TextFile(name=file_name(records, "hand-in"), text=text)


def _texts_of(records: Records, kinds: tuple[str, ...]) -> dict[str, str]:
    return {key: records.text(key) for kind in kinds for key in records.keys(kind)}
