"""Hand in, and what happens when the pupil at the device is not the one whose name it shows."""

from codebreaker.app.backups import write_backup
from codebreaker.app.hand_ins import hand_in
from codebreaker.app.messages import Press, Reply
from codebreaker.app.modes import Context
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work
from codebreaker.features.lab.messages import HandIn, LabReply, Newcomer, PupilView, SomeoneElse
from codebreaker.school.exercises import EXERCISES, numbered_title
from codebreaker.school.handed_in import (
    go_back_to_what_was_handed_in,
    not_handed_in,
    note_handed_in,
    present_work,
    work_since,
)
from codebreaker.store.player import name_player, read_player, shelf_for_a_newcomer, valid_name
from codebreaker.store.records import Records
from codebreaker.text.catalogue import _, series
from codebreaker.text.people import read_alike


def pupil_view(records: Records) -> PupilView:
    player = read_player(records)
    return PupilView(
        name=player.name if player else "",
        not_handed_in=series(map(numbered_title, not_handed_in(records))),
        is_empty=not any(present_work(records, name).versions for name in EXERCISES),
    )


def on_hand_in(context: Context, command: HandIn, page: object) -> Work[Reply]:
    """The page has had the name confirmed, or sends one that has just been typed."""
    player = read_player(context.records)
    if "name" in command or not (player and player.name):
        typed = command.get("name", "")
        player = name_player(context.records, typed, context.fresh_id, context.household)
    file = yield from hand_in(context.records, context.fresh_id, context.now)
    said = _(
        "All the work of {name} is in the file {file}. Send it to your teacher, and keep it: "
        "opening it is how you carry on next time.",
        name=player.name,
        file=file["name"],
    )
    return LabReply(hand_in=file, message=said.parts)


def on_handed_in(context: Context, command: Press, page: object) -> Reply:
    """Only once the file has really left."""
    for name in EXERCISES:
        if (work := present_work(context.records, name)).versions:
            note_handed_in(context.records, name, work)
    return LabReply(working=pupil_view(context.records))


def on_someone_else(context: Context, command: SomeoneElse, page: object) -> Work[Reply]:
    """Nothing moves yet. The page takes the work to their shelf, and then sends `give_back`."""
    records, household = context.records, context.household
    name = valid_name(command["name"], taken=())
    if read_alike(name, household.name_on(household.shelf)):
        raise Refusal("That is the name that is here already. Add an initial or a surname.")
    known = (shelf for shelf in household.others if read_alike(household.name_on(shelf), name))
    shelf = next(known, None)
    if shelf is None:
        shelf = shelf_for_a_newcomer(records, context.fresh_id, context.now, household)
    work = yield from write_backup(work_since(records), context.now)
    return LabReply(newcomer=Newcomer(shelf=shelf, name=name, work=work))


def on_give_back(context: Context, command: Press, page: object) -> Reply:
    go_back_to_what_was_handed_in(context.records)
    return Reply()
