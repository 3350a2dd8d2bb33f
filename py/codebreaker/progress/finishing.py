"""Where a feature says what has happened. All else in this layer follows from it."""

from datetime import date

from codebreaker.core.game import Game
from codebreaker.core.rules import name_of_board
from codebreaker.progress import milestones
from codebreaker.progress.comebacks import set_aside, tidy_comebacks
from codebreaker.progress.credit import NO_CREDIT, Credit
from codebreaker.progress.rating import record_attempt
from codebreaker.progress.recent import FINISHED, file_finished
from codebreaker.progress.results import End, Outcome, reset_results, save_result
from codebreaker.store.records import Records


def record_game(records: Records, game: Game, credit: Credit, today: date, now: int) -> None:
    """After each move. A game is in its total from the first, so that leaving it is no escape."""
    may_earn = game.is_won and credit != NO_CREDIT
    if may_earn:
        milestones.catch_up(records)
    # Giving up shows the secret, so it uses up a day's attempt even before a guess.
    if credit.total and (game.has_begun or (credit.attempt and game.is_over)):
        save_result(records, credit.attempt or game.id, outcome_of(game, credit))
    was_played = game.has_begun or bool(game.grade)
    if "rating" in credit.uses:
        # These come quickly, and would soon push every game worth reviewing out of the recent ones.
        _rate(records, game, today, now)
    elif game.is_over and game.position.rows and was_played:
        file_finished(records, game, now, credit.uses)
    if may_earn:
        milestones.award(records, game, credit)
    if may_earn and game.needs and game.is_solved_at_once:
        # Imported here because a game starts without it.
        from codebreaker.progress.lessons import tick_what_was_shown

        tick_what_was_shown(records, game.needs)


def _rate(records: Records, game: Game, today: date, now: int) -> None:
    if attempt := record_attempt(records, game, now):
        if not attempt.is_solved:
            set_aside(records, game, today)
        tidy_comebacks(records)


def has_played(records: Records) -> bool:
    return any(map(records.keys, ("result/", "pack/", "recent/", "attempts/", "lessons")))


def reset_stats(records: Records, pack_id: str) -> None:
    """What has been learnt stays: the stops done, the rating and the milestones."""
    milestones.store_all_proved(records)
    reset_results(records, pack_id)
    for name in records.names("recent/"):
        records.delete(name, FINISHED)


def outcome_of(game: Game, credit: Credit = NO_CREDIT) -> Outcome:
    end: End = "won" if game.is_won else "lost" if game.is_over else "open"
    board, reveals = name_of_board(game.rules), int(game.position.reveal is not None)
    counts = len(game.played), reveals, game.hints_used, game.tries
    return Outcome(credit.total, board, game.grade, end, *counts)
