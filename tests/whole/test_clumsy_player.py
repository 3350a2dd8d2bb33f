"""Promises that hold after every step of a clumsy player, in a browser."""

import os

import pytest

from support.clumsy import WATCHED, ClumsyPlayer
from support.ledger import finished_in, play_in

WHIMS = 45
ROUTES = ("play", "dailypuzzle", "analyse", "shared/C3RT-CGD1", "learn/exact-found", "daily")
SEED = int(os.environ.get("CLUMSY_SEED", "1"))
CHANGES_NOTES = ("undo", "take_hint", "go_on", "confirm-yes")
CHANGES_THE_DRAFT = ("submit", "delete_last", "use-suggestion", "confirm-yes", "go_on")
DEALS_AGAIN = ("new", "restart", "replay", "practise", "review-retry")


def board_of(seen):
    return {part: seen[part] for part in ("title", "rows", "is_over")}


def back_closes_only_the_top_layer(step):
    before, after = step.before, step.after
    if step.kind != "back" or not step.opened or step.opened[-1] != before["layers"][-1]:
        return
    assert after["address"] == before["address"]
    if before["is_walking"] or before["is_mending"]:
        return
    assert after["layers"] == before["layers"][:-1]
    assert (board_of(after), after["draft"]) == (board_of(before), before["draft"])


def back_never_returns_to_fewer_rows_of_the_same_game(step):
    before, after = step.before, step.after
    if step.kind == "back" and before["address"].startswith(f"{after['address']}/"):
        assert board_of(after) == board_of(before) or after["title"] != before["title"]


def play_stays_on_the_screen(step):
    before, after = step.before, step.after
    is_given = before["title"].startswith("Puzzle")
    has_play = any(before["draft"]) or (before["rows"] and not is_given)
    is_aside = before["is_over"] or before["is_mending"] or before["is_walking"]
    if step.kind in ("reload", "sleep") and has_play and not is_aside:
        assert (board_of(after), after["draft"]) == (board_of(before), before["draft"])


def no_row_or_note_has_gone_unless_agreed(step):
    before, after = step.before["saved"], step.after["saved"]
    gone = play_in(before, unfinished_only=True) - play_in(after)
    gone = {play for play in gone if play.owner not in finished_in(after)}
    if step.control.get("part") == "notes" or step.control.get("does") in CHANGES_NOTES:
        gone = {play for play in gone if play.kind != "note"}
    # A day's game that had only notes changes its owner at midnight.
    gone = {play for play in gone if not any(play[1:] == kept[1:] for kept in play_in(after))}
    assert not gone or step.control.get("does") == "confirm-yes"


def no_draft_peg_has_gone_unless_agreed(step):
    def pegs(seen):
        drafts = (item for item in seen["saved"].items() if item[0].startswith("ui/draft/"))
        return {(key, *peg) for key, draft in drafts for peg in enumerate(draft["pegs"])}

    gone = {peg for peg in pegs(step.before) - pegs(step.after) if peg[-1] != "0"}
    is_an_edit = step.control.get("part") in ("draft", "palette", "played", "explore")
    assert not gone or is_an_edit or step.control.get("does") in CHANGES_THE_DRAFT + DEALS_AGAIN


def nothing_moves_under_the_finger(step):
    before, after = step.before, step.after
    is_same_screen = board_of(before) == board_of(after) and before["address"] == after["address"]
    is_a_place_to_work = step.control.get("part") not in (None, "coach", "tools", "tray", "game")
    if is_same_screen and is_a_place_to_work and after["aimed_at"]:
        assert after["aimed_at"] == pytest.approx(step.control["spot"], abs=3)


PROMISES = (
    back_closes_only_the_top_layer,
    back_never_returns_to_fewer_rows_of_the_same_game,
    play_stays_on_the_screen,
    no_row_or_note_has_gone_unless_agreed,
    no_draft_peg_has_gone_unless_agreed,
    nothing_moves_under_the_finger,
)


@pytest.mark.long
def test_a_clumsy_player_loses_nothing(visit):
    """`visit` fails the test if the page throws. Set CLUMSY_SEED to try another player."""
    size = {"width": 375, "height": 667}
    board = visit(script=WATCHED, has_touch=True, is_mobile=True, viewport=size)
    player = ClumsyPlayer(board, SEED)
    for route in ROUTES:
        board.go(route)
        player.done("follow a link")
        for _ in range(WHIMS):
            for step in player.steps():
                for promise in PROMISES:
                    try:
                        promise(step)
                    except AssertionError as broken:
                        broken.add_note("\n".join([promise.__name__, *player.story[-12:]]))
                        raise
