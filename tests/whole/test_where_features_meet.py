"""A stateful property test: these promises, checked after each step on two devices."""

import json
import re
from typing import NamedTuple

import pytest

from codebreaker.app.features import FEATURE_OF_MODE
from support.device import Device
from support.household import Household, copy_of
from support.ledger import (
    cleared_in,
    edits_of,
    finished_in,
    is_over,
    last_round_of,
    owner_of,
    parsed,
    play_in,
    play_in_game,
    results_in,
)

STEPS = 150
LAST_HINTS = ("Time to guess", "All done", "A guess")
EDITS = {
    "note": ("note", "cross", "undo", "take_hint", "go_on"),
    "row": ("answer", "fix"),
    "line": ("save_program",),
}
"""The commands by which a player changes each kind of play on purpose."""


class Step(NamedTuple):
    tab: Device
    other_tab: Device
    kind: str
    fields: dict
    reply: dict
    was_asked: bool
    """Whether the page puts a question before it sends this command."""
    before: dict
    after: dict

    @property
    def backup(self):
        return json.loads(self.fields["text"])["records"]

    @property
    def is_an_import(self):
        return self.kind == "import" and not self.reply.keys() & {"refused", "whose"}


def all_that_was_written_can_be_read(step):
    reloaded = copy_of(step.tab)
    if step.before != step.after:
        reloaded.export()
        assert reloaded.notices == []
    assert "message" not in reloaded.open("")
    assert "message" not in reloaded.open(step.tab.view["address"])


def a_reload_shows_the_same(step):
    if view := step.reply.get("view"):
        assert copy_of(step.tab).open(view["address"])["view"] == view


def two_tabs_come_to_rest(step):
    """Each redraws when the other writes, which must not go on for ever."""
    if step.before == step.after:
        return
    tab = copy_of(step.tab)
    for address in [step.other_tab.view["address"], step.tab.view["address"]] * 2:
        tab.commit(response := tab.prepare("refresh", route=address))
        if not response["writes"]:
            return
    pytest.fail("The tabs keep writing over each other.")


def no_play_has_gone_unless_agreed(step):
    gone = play_in(step.before, unfinished_only=True) - play_in(step.after)
    gone = {play for play in gone if not is_agreed(step, play)}
    assert not gone
    if step.kind != "reset":
        results = results_in(step.after)
        assert all(results[game][0] >= got[0] for game, got in results_in(step.before).items())


def is_agreed(step, play):
    if step.was_asked or step.kind in EDITS.get(play.kind, ()):
        return True
    if play.kind in ("note", "step") and play.owner in finished_in(step.after):
        return True
    # A day's code that had only notes becomes a late game after midnight, and keeps them.
    daily = step.after.get(f"game/{play.owner}") if play.kind == "note" else None
    if daily and play._replace(owner=daily["id"]) in play_in_game(daily):
        return True
    if not step.is_an_import:
        return False
    if play.kind == "line":
        return step.fields["choices"].get(play.owner) == "theirs"
    if play.kind == "note":
        return was_dealt_with(play, step.backup)
    return play.owner in finished_in(step.backup) and "ended here too" in step.reply["message"]


def was_dealt_with(note, records):
    """Whether the player changed that colour's notes in these records, or left that step behind."""
    games = [game for name, game in records.items() if name.startswith(("game/", "lessons"))]
    edits = [edit for game in games if owner_of(game) == note.owner for edit in edits_of(game)]
    is_edited = any(fact[0] == note.what[0] for edit in edits for fact in edit)
    return is_edited or any(play[:2] == (note.owner, "step") for play in play_in(records))


def hint_makes_progress(step):
    is_a_new_position = step.before != step.after and step.kind not in ("open", "hint")
    if not is_a_new_position or "hint" not in step.reply.get("view", {}).get("actions", ()):
        return
    tab, seen = copy_of(step.tab), []
    while (card := tab.press("hint")["view"]["hint"])["name"] not in LAST_HINTS:
        assert (card, tab.view["notes"]) not in seen
        seen.append((card, tab.view["notes"]))
        if card["name"] == "A wrong note":
            assert tab.press("take_hint")["view"]["hint"] != card | {"take": ""}


def an_import_reports_what_it_did(step):
    if not step.is_an_import:
        return
    before, after, said = step.before, step.after, step.reply["message"]
    changed = {name: record for name, record in after.items() if before.get(name) != record}

    def count(pattern):
        return int(found[1]) if (found := re.search(rf"(\d+) {pattern}", said)) else 0

    def changed_in(*kinds):
        return [r for name, r in changed.items() if name.startswith(kinds) and name != "game/match"]

    def text(records, program):
        return records.get(f"program/{program['exercise']}", {}).get("text", "")

    def done(records):
        return len(records.get("lessons", {}).get("done", []))

    new_results = results_in(after).items() - results_in(before).items()
    in_stats = [game for game, (end, *_) in new_results if end > 0]
    assert count("results? for") == len(set(in_stats) - cleared_in(after))
    unfinished = sum(not is_over(game) for game in changed_in("game/", "duel/"))
    assert count("games? to finish") + count(r"games?(?! to|\w)") == unfinished
    assert count("games? to review") == len(changed_in("recent/"))
    assert count("lessons? done") == done(after) - done(before)
    rewritten = sum(each["text"] != text(before, each) for each in changed_in("program/"))
    assert count("program") + said.count("Replaced") == rewritten
    assert ("your settings" in said) == ("settings" in changed)
    assert ("a match with" in said) == bool(changed.keys() & {"match", "game/match"})
    if "ended here too" not in said:
        assert said.startswith("Nothing") == (before | {"place": 0} == after | {"place": 0})

    left_out = play_in(step.backup, unfinished_only=True) - play_in(after)
    left_out = {
        play
        for play in left_out
        if play.owner not in finished_in(before)
        and not (play.kind == "note" and was_dealt_with(play, before))
        and not (
            play.kind == "point" and last_round_of(step.backup["match"]) in finished_in(before)
        )
    }
    assert not left_out or "Kept this device’s" in said
    open_games = [after.get(f"game/play/{level}") for level in ("easy", "normal", "hard")]
    for level, game in zip(("easy", "normal", "hard"), open_games, strict=True):
        assert "In progress" not in copy_of(step.tab).stats(level) or not is_over(game)


PROMISES = (
    all_that_was_written_can_be_read,
    a_reload_shows_the_same,
    two_tabs_come_to_rest,
    no_play_has_gone_unless_agreed,
    hint_makes_progress,
    an_import_reports_what_it_did,
)


def steps(mode, seed=0):
    household = Household(mode, seed)
    for _ in range(STEPS):
        kind, fields = household.next_command()
        tab = household.tab
        before, was_asked = parsed(tab.saved), kind in tab.view["questions"]
        reply = tab.send(kind, **fields)
        after = parsed(tab.saved)
        yield Step(tab, household.neighbour(tab), kind, fields, reply, was_asked, before, after)
        for each in (household.neighbour(tab), tab) if after != before else ():
            each.send("refresh", route=each.view["address"])
            each.log.clear()


@pytest.mark.long
@pytest.mark.parametrize("mode", FEATURE_OF_MODE)
def test_no_step_breaks_a_promise(mode):
    for step in steps(mode):
        for promise in PROMISES:
            promise(step)
