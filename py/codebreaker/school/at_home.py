"""What a downloaded program calls, wherever this package is installed."""

from collections.abc import Callable

from codebreaker.core.rules import DEFAULT_LEVEL, Code, board_named
from codebreaker.school.helpers import Groups, Helpers, Score
from codebreaker.school.tournament import Audience, Tournament
from codebreaker.solver.totals import Lengths, lengths_of, total_of
from codebreaker.text.catalogue import _, number


def helpers(board: str = DEFAULT_LEVEL) -> tuple[Score, Groups, list[Code]]:
    """`score`, `groups` and `CODES`, for a level or for a board such as "3x4"."""
    made = Helpers(board_named(board))
    return made.score, made.groups, list(made.codes)


def play_every_secret(choose: Callable[..., object], board: str = DEFAULT_LEVEL) -> Lengths:
    """Print how the strategy fares. Returns how many games took one guess, two, and so on."""
    tournament = Tournament(choose, Helpers(board_named(board)), Audience())
    games = tournament.play()
    lengths = lengths_of(map(len, games))
    total = total_of(lengths)
    average = number(total / sum(lengths), 3)
    figures = {"total": total, "average": average, "worst": len(lengths)}
    print(_("Total {total}, average {average}, worst game {worst}.", **figures))
    if remark := tournament.remark_on_chance(games):
        print(remark)
    return lengths
