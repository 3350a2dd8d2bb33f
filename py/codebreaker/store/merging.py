"""What every merge rule works with: both sets of records, and the report so far.

The rules obey three laws, which the tests check. Importing twice changes nothing. Nothing that
either side had is lost unreported. The order of two imports does not change the finished games.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypedDict

from codebreaker.core.game import Game, Hint, Move
from codebreaker.store.records import Records
from codebreaker.store.settings import AIDS
from codebreaker.text.catalogue import _


class Conflict(TypedDict):
    """Two versions of one text, between which only the player can choose."""

    record: str
    title: str
    ours: str
    theirs: str
    options: dict[str, str]
    """From each choice to its label."""


class Merging:
    def __init__(self, ours: Records, theirs: Records, choices: Mapping[str, str]) -> None:
        self.ours, self.theirs = ours, theirs
        self.ours_before = ours.copy()
        self.choices = choices
        """What the player chose, by the record of each conflict."""
        self.conflicts: list[Conflict] = []
        """Those still to be decided. While there are any, nothing is imported."""

        # Games are counted across all features, so that the report has one phrase for each kind.
        self.new_games = self.games_caught_up = self.drafts_added = self.drafts_left_out = 0
        self.finished_games: set[str] = set()
        """The ids of finished games that were put on a board."""
        self.in_play: set[str] = set()
        """The result ids of the games in progress that came, or caught up."""

        self.added: list[str] = []
        """Phrases that can follow "Added"."""
        self.replaced: list[str] = []
        """Sentences about what was here, and has given way."""
        self.left_out: list[str] = []
        """Sentences about what the backup has, and was not taken."""

    def count_draft(self, our_pegs: str, their_pegs: str) -> None:
        if their_pegs and not our_pegs:
            self.drafts_added += 1
        elif their_pegs and their_pegs != our_pegs:
            self.drafts_left_out += 1

    def report_kept(self, place: str) -> None:
        said = _("Kept this device’s game, and not the backup’s, in: {place}.", place=place)
        self.left_out.append(said)

    def report_ended(self, place: str) -> None:
        said = _("A game that the backup had finished has ended here too: {place}.", place=place)
        self.replaced.append(said)


def is_same_game(one: Game, other: Game) -> bool:
    """Two devices that play a day's code on its day share a result id, and so a game."""
    shares_an_id = one.id == other.id or one.result_id == other.result_id
    return shares_an_id and (one.rules, one.secret, one.given) == (
        other.rules,
        other.secret,
        other.given,
    )


def joined(mine: Game, copy: Game) -> Game | None:
    """Two copies of a game as one. None if each has a row or a reveal that the other lacks."""
    my_moves, its_moves = board_moves(mine), board_moves(copy)
    shared = min(len(my_moves), len(its_moves))
    if my_moves[:shared] != its_moves[:shared]:
        return None
    # Up to where one copy stops, take the moves of whichever had more hints. Then play on.
    (my_start, my_rest), (its_start, its_rest) = _cut(mine, shared), _cut(copy, shared)
    return replace(
        copy if its_rest else mine,
        moves=max(my_start, its_start, key=_useful_hints) + my_rest + its_rest,
        to_beat=mine.to_beat or copy.to_beat,
        notes=mine.notes.joined(copy.notes),
        aids=tuple(aid for aid in AIDS if aid in mine.aids + copy.aids),
        tried=mine.with_tries(*copy.tried).tried,
        counts_tries=mine.counts_tries and copy.counts_tries,
    )


def board_moves(game: Game) -> list[Move]:
    return [move for move in game.moves if not isinstance(move, Hint)]


def _cut(game: Game, count: int) -> tuple[tuple[Move, ...], tuple[Move, ...]]:
    """The first `count` board moves with the hints among and after them, and then the rest."""
    places = [i for i, move in enumerate(game.moves) if not isinstance(move, Hint)]
    end = places[count] if count < len(places) else len(game.moves)
    return game.moves[:end], game.moves[end:]


def _useful_hints(moves: tuple[Move, ...]) -> int:
    return sum(isinstance(move, Hint) and move.is_useful for move in moves)
