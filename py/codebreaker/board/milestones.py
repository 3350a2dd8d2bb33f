"""Milestones: each is stored once it is earned, and announced on one ending."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypedDict

from codebreaker.app.modes import Context, shows_skill
from codebreaker.board.sentences import aids_used
from codebreaker.board.streaks import best_streak
from codebreaker.core.game import Game
from codebreaker.core.rules import LEVELS, name_of_board
from codebreaker.store.games import recent_games
from codebreaker.store.milestones import EARNED, Award, Earned
from codebreaker.store.results import Results
from codebreaker.text.catalogue import N_, _

_WEEK = 7
_QUICK_GUESSES, _QUICK_WINS = 5, 10


class Evidence(NamedTuple):
    results: Results
    games: Sequence[Game]
    """Won with no help of any kind. A result does not say which settings were on."""

    def has_won_on(self, *levels: str) -> bool:
        return any(name_of_board(game.rules) in levels for game in self.games)

    def has_beaten_the_devious_codemaker(self) -> bool:
        """On a board at least as large as Normal's."""
        least = LEVELS["normal"]
        return any(
            not game.secret
            and game.rules.pegs >= least.pegs
            and game.rules.colours >= least.colours
            for game in self.games
        )

    def has_solved(self, grade: str) -> bool:
        solved = (each for each, n in self.results.counts.items() if n and each.end == "won")
        return any(each.grade == grade and not each.hints for each in solved)

    def has_won_quickly(self) -> bool:
        quick = (
            n
            for each, n in self.results.counts.items()
            if (each.level, each.grade, each.end) == ("normal", "", "won")
            and each.guesses <= _QUICK_GUESSES
            and not (each.hints or each.reveals)
        )
        return sum(quick) >= _QUICK_WINS

    def has_a_weeks_streak(self) -> bool:
        # Counting wins is quick, and saves most players the search through every result.
        likely = (level for level in LEVELS if self.results.wins("daily", level) >= _WEEK)
        return any(best_streak(self.results, level) >= _WEEK for level in likely)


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
    "week": Milestone(N_("A week’s streak of daily codes"), Evidence.has_a_weeks_streak),
    "devious": Milestone(
        N_("The devious codemaker beaten without help, on 4\u00a0×\u00a06 or larger"),
        Evidence.has_beaten_the_devious_codemaker,
    ),
}


class MilestoneView(TypedDict):
    title: str
    is_earned: bool


def listed_milestones(context: Context) -> list[MilestoneView]:
    earned = _store_those_proved(context, _recent(context))
    return [
        MilestoneView(title=_(each.title), is_earned=name in earned)
        for name, each in MILESTONES.items()
    ]


def catch_up(context: Context) -> None:
    """Just before a game's ending is recorded, store what earlier games had earned."""
    is_first_time = context.records.read("milestones", EARNED) is None
    earned = _store_those_proved(context, _recent(context) if is_first_time else [])
    context.records.write("milestones", EARNED, earned)


def award(context: Context, game: Game, has_room: bool) -> None:
    """Just after. The ending's one spare line may be taken, and then a milestone waits."""
    before = context.records.read("milestones", EARNED) or {}
    earned = _store_those_proved(context, [game])
    waiting = [name for name in MILESTONES if name in earned and not earned[name].announced_in]
    if waiting and has_room and game.is_won:
        name = min(waiting, key=lambda name: name in before)
        context.records.write("milestones", EARNED, earned | {name: Award(game.id, name in before)})


def announcement(context: Context, game: Game) -> str:
    for name, award in (context.records.read("milestones", EARNED) or {}).items():
        if award.announced_in == game.id and name in MILESTONES and game.is_won:
            title = _(MILESTONES[name].title)
            if award.is_late:
                return _("Milestone from an earlier game: {title}", title=title)
            return _("Milestone: {title}", title=title)
    return ""


def _store_those_proved(context: Context, games: Sequence[Game]) -> Earned:
    earned = context.records.read("milestones", EARNED) or {}
    evidence = Evidence(Results(context.records), list(filter(_was_won_unaided, games)))
    proved = [n for n, each in MILESTONES.items() if n not in earned and each.is_proved(evidence)]
    if proved:
        earned = earned | dict.fromkeys(proved, Award())
        context.records.write("milestones", EARNED, earned)
    return earned


def _recent(context: Context) -> list[Game]:
    return [finished.game for finished in recent_games(context.records)]


def _was_won_unaided(game: Game) -> bool:
    return (
        shows_skill(game) and game.is_won and not (game.given or game.is_replay or aids_used(game))
    )
