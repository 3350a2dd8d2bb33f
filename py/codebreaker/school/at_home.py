"""Totalling a strategy on a computer that has this package installed."""

from collections.abc import Callable

from codebreaker.core.rules import DEFAULT_LEVEL, Code, board_named
from codebreaker.school.helpers import Groups, Helpers, Score
from codebreaker.school.tournament import Audience, Tournament, is_one_tree
from codebreaker.solver.totals import Lengths, lengths_of, total_of
from codebreaker.text.catalogue import _, number


def helpers(board: str = DEFAULT_LEVEL) -> tuple[Score, Groups, list[Code]]:
    """`score`, `groups` and `CODES`, for a level or for a board such as "3x4"."""
    made = Helpers(board_named(board))
    return made.score, made.groups, list(made.codes)


def play_every_secret(choose: Callable[..., object], board: str = DEFAULT_LEVEL) -> Lengths:
    """Print how the strategy fares. Returns how many games took one guess, two, and so on."""
    made = Helpers(board_named(board))
    games = Tournament(choose, made, Audience()).play()
    lengths = lengths_of(map(len, games))
    total = total_of(lengths)
    average = number(total / sum(lengths), 3)
    figures = {"total": total, "average": average, "worst": len(lengths)}
    print(_("Total {total}, average {average}, worst game {worst}.", **figures))
    if not is_one_tree(made, games):
        print(
            _(
                "It made different guesses in the same position, so it looks random: "
                "unless it sets a seed, its total will vary from run to run."
            )
        )
    return lengths
