"""Return work: a file for each pupil, with only their own programs and the comments on them."""

import re

from codebreaker.app.hand_ins import hand_in
from codebreaker.app.messages import Command, Reply, TextFile
from codebreaker.app.modes import Context
from codebreaker.core.work import Work
from codebreaker.features.classroom.arrivals import key_of_player
from codebreaker.features.classroom.messages import ClassReply, Returned
from codebreaker.features.classroom.pupils import Pupil, Standing, pupils
from codebreaker.features.classroom.saved import save_row, text_of
from codebreaker.school.exercises import exercise_named
from codebreaker.school.handed_in import OTHER, save_comments
from codebreaker.school.programs import Earner, Program, Steps, save_program, save_steps
from codebreaker.store.player import Player, save_player
from codebreaker.store.records import Records
from codebreaker.text.catalogue import _


def on_return_work(context: Context, command: Command) -> Work[Reply]:
    files, names = [], set[str]()
    for pupil in pupils(context.records):
        file = yield from hand_in(_own_records(context.records, pupil), pupil.key, context.now)
        stem = "-".join(re.findall(r"[^\s\\/:*?\"<>|.]+", pupil.shown_as)) or pupil.key
        name = f"{stem}-{pupil.key}" if stem.casefold() in names else stem
        names.add(stem.casefold())
        files.append(TextFile(name=f"{name}-returned.json", text=file["text"]))
        # The lab has no place for a program that fits no exercise.
        others = pupil.standings[OTHER].versions if OTHER in pupil.standings else []
        for number, each in enumerate(others, 1):
            files.append(
                TextFile(name=f"{name}-{number}.py", text=text_of(context.records, each.text))
            )
    zip_name = f"code-breaker-returned-{context.today}.zip"
    return ClassReply(returned=Returned(name=zip_name, files=files))


def _own_records(records: Records, pupil: Pupil) -> Records:
    furthest = max(pupil.files, key=lambda file: (bool(file.path_records), len(file.path)))
    own = Records(furthest.path_records or {})
    save_player(own, _player(records, pupil))
    for exercise, standing in pupil.standings.items():
        if exercise != OTHER:
            _give_back(records, standing, own)
        if comments := _comments(standing):
            save_comments(own, exercise, comments)
    return own


def _player(records: Records, pupil: Pupil) -> Player:
    """As their device knows them. Whoever has handed in no name gets one that leads back here."""
    if handed_in := [file for file in pupil.files if file.player_id]:
        fullest = max(handed_in, key=lambda file: len(file.work))
        return Player(fullest.player_id, fullest.name)
    key = key_of_player(pupil.key, pupil.name)
    if key not in pupil.row.merged:
        save_row(records, pupil.row._replace(merged=(*pupil.row.merged, key)))
    return Player(pupil.key, pupil.name)


def _give_back(records: Records, standing: Standing, own: Records) -> None:
    """The best version goes in the editor, and the pupil can go back to any other."""
    name = standing.exercise
    earners = tuple(
        Earner(each.mark["steps"] if each.mark else 0, text_of(records, each.text))
        for each in standing.versions
    )
    done = max(earners[0].steps, standing.overruled or 0)
    save_program(own, Program(name, earners[0].text))
    opened = frozenset(standing.opened or ())
    save_steps(own, Steps(name, done, earners, opened, standing.versions[0].is_trying))


def _comments(standing: Standing) -> tuple[str, ...]:
    comments = [standing.comment.strip()]
    if standing.overruled is not None:
        steps = len(exercise_named(standing.exercise).steps)
        comments.append(_("Steps: {done} of {steps}.", done=standing.overruled, steps=steps))
    return tuple(filter(None, comments))
