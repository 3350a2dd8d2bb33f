"""Milestones. Each is announced on the ending of the game that earned it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from codebreaker.core.game import Game
from codebreaker.core.rules import LEVELS, name_of_board
from codebreaker.progress.credit import Credit
from codebreaker.progress.recent import recent_games
from codebreaker.progress.results import CLEARED, Results
from codebreaker.progress.stops import tally
from codebreaker.progress.streaks import best_streak
from codebreaker.progress.upgrades import without_the_queue
from codebreaker.store.fields import ID, Json, field, matching
from codebreaker.store.format import Format
from codebreaker.store.merging import Merging
from codebreaker.store.records import Records
from codebreaker.text.catalogue import N_, ngettext

_WEEK = 7
_QUICK_GUESSES, _QUICK_WINS = 5, 10

Earned: TypeAlias = dict[str, str]
"""From a milestone's name to the id of the game that earned it, or "" if that is not known."""


class Evidence(NamedTuple):
    records: Records
    results: Results
    games: Sequence[Game]
    """Won with no help of any kind. A result does not say which settings were on."""

    def has_won_on(self, *levels: str) -> bool:
        return any(name_of_board(game.rules) in levels for game in self.games)

    def has_beaten_the_devious_codemaker(self) -> bool:
        """On a board at least as large as Normal's."""
        least = LEVELS["normal"]
        boards = (game.rules for game in self.games if not game.secret)
        return any(each.pegs >= least.pegs and each.colours >= least.colours for each in boards)

    def has_solved(self, grade: str) -> bool:
        return bool(tally(self.records, grade, *LEVELS).without_hints)

    def has_won_quickly(self) -> bool:
        quick = (
            n
            for each, n in self.results.counts.items()
            if (each.level, each.grade, each.end) == ("normal", "", "won")
            and each.guesses <= _QUICK_GUESSES
            and not (each.hints or each.reveals or each.mode == CLEARED)
        )
        return sum(quick) >= _QUICK_WINS

    def has_a_weeks_streak(self) -> bool:
        return best_streak(self.results) >= _WEEK


class Milestone(NamedTuple):
    title: str
    is_proved: Callable[[Evidence], bool]


MILESTONES = {
    "no_help": Milestone(N_("A win without help"), lambda e: e.has_won_on(*LEVELS)),
    "hard": Milestone(N_("A win on Hard without help"), lambda e: e.has_won_on("hard")),
    "quick": Milestone(
        N_("Ten wins on Normal within five guesses, with no hint or reveal"),
        Evidence.has_won_quickly,
    ),
    "tricky": Milestone(N_("A Tricky puzzle without hints"), lambda e: e.has_solved("tricky")),
    "fiendish": Milestone(
        N_("A Fiendish puzzle without hints"), lambda e: e.has_solved("fiendish")
    ),
    "week": Milestone(N_("A week’s streak"), Evidence.has_a_weeks_streak),
    "devious": Milestone(
        N_("The devious codemaker beaten without help, on 4\u00a0×\u00a06 or larger"),
        Evidence.has_beaten_the_devious_codemaker,
    ),
}


def earned(records: Records) -> Earned:
    found: Earned = {}
    for copy in records.read_every_copy("milestones", EARNED):
        found = copy | found
    return found


def has_won_without_help(records: Records) -> bool:
    return not earned(records).keys().isdisjoint({"no_help", "devious"})


def earned_by(records: Records, game: Game) -> list[str]:
    """Their titles."""
    stored = earned(records)
    return [each.title for name, each in MILESTONES.items() if stored.get(name) == game.id]


def catch_up(records: Records) -> None:
    """Just before a win is recorded, store what earlier games prove, so that it claims none."""
    if records.keys("milestones"):
        _store_proved(records, [])
    else:
        store_all_proved(records)
        records.write("milestones", EARNED, earned(records))


def store_all_proved(records: Records) -> None:
    """Slower, since it reads every recent game. Those may have come from an earlier release."""
    recent = recent_games(records)
    _store_proved(records, [each.game for each in recent if "milestones" in each.uses])


def award(records: Records, game: Game, credit: Credit) -> None:
    """Just after a win has been recorded."""
    _store_proved(records, [game] if "milestones" in credit.uses else [], earned_in=game.id)


def _store_proved(records: Records, games: Sequence[Game], earned_in: str = "") -> None:
    had = earned(records)
    evidence = Evidence(records, Results(records), list(filter(_is_unaided, games)))
    new = [n for n, each in MILESTONES.items() if n not in had and each.is_proved(evidence)]
    if new:
        records.write("milestones", EARNED, had | dict.fromkeys(new, earned_in))


def _is_unaided(game: Game) -> bool:
    had_help = game.hints_used or game.position.reveal or game.aids
    return game.is_won and not (had_help or game.given or game.is_replay)


def merge_milestones(merging: Merging) -> None:
    mine, other = earned(merging.ours), earned(merging.theirs)
    if n := len(other.keys() - mine.keys()):
        merging.ours.write("milestones", EARNED, other | mine)
        merging.added.append(ngettext("{n} milestone", "{n} milestones", n))


def _decode(data: Json) -> Earned:
    return {
        matching(name, "[a-z_]{1,40}", "earned"): matching(game, f"({ID})?", "earned")
        for name, game in field(data, "earned", dict).items()
    }


EARNED = Format(_decode, lambda games: {"earned": games}, upgrades=(without_the_queue,))
