"""Where a feature says what has happened. All else in this layer follows from it."""

from codebreaker.core.game import Game
from codebreaker.core.rules import name_of_board
from codebreaker.progress import milestones
from codebreaker.progress.credit import NO_CREDIT, Credit
from codebreaker.progress.recent import FINISHED, file_finished
from codebreaker.progress.results import End, Outcome, reset_results, save_result
from codebreaker.store.records import Records


def record_game(records: Records, game: Game, credit: Credit, now: int) -> None:
    """After each move. A game is in its total from the first, so that leaving it is no escape."""
    may_earn = game.is_won and credit != NO_CREDIT
    if may_earn:
        milestones.catch_up(records)
    # Giving up shows the secret, so it uses up a day's attempt even before a guess.
    if credit.total and (game.has_begun or (credit.attempt and game.is_over)):
        save_result(records, credit.attempt or game.id, outcome_of(game, credit))
    was_played = game.has_begun or bool(game.grade)
    if game.is_over and game.position.rows and was_played:
        file_finished(records, game, now, credit.uses)
    if may_earn:
        milestones.award(records, game, credit)


def reset_stats(records: Records, pack_id: str) -> None:
    """What has been learnt stays: the stops done, and the milestones."""
    milestones.store_all_proved(records)
    reset_results(records, pack_id)
    for name in records.names("recent/"):
        records.delete(name, FINISHED)


def outcome_of(game: Game, credit: Credit = NO_CREDIT) -> Outcome:
    end: End = "won" if game.is_won else "lost" if game.is_over else "open"
    board, reveals = name_of_board(game.rules), int(game.position.reveal is not None)
    return Outcome(credit.total, board, game.grade, end, len(game.played), reveals, game.hints_used)
