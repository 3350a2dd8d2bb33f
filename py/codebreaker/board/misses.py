"""The technique that a player has been missing, and the lesson to offer for it."""

from codebreaker.app.features import FEATURE_OF_MODE
from codebreaker.app.messages import Link
from codebreaker.app.modes import Context, shows_skill
from codebreaker.board.hints.steps import technique_name
from codebreaker.board.links import lesson_route, own_lesson_route
from codebreaker.coach.misses import SIMPLEST_FIRST, missed_step
from codebreaker.coach.review import appraise
from codebreaker.core.game import Game
from codebreaker.core.rules import LEVELS, name_of_board
from codebreaker.core.work import Work
from codebreaker.store.games import FINISHED, Finished
from codebreaker.store.misses import MISSES
from codebreaker.text.catalogue import _

_GAMES_COUNTED = 5
_CLEAN_GAMES_THAT_END_IT = 3


class Offer(Link):
    reason: str
    stop: str
    """The route of that lesson on the path."""


def offer(context: Context) -> Offer | None:
    """The simplest technique that is still being missed."""
    counted = context.records.read("misses", MISSES) or {}
    games = _latest_games(context)
    if "learn" not in FEATURE_OF_MODE or any(each.name not in counted for each in games):
        return None
    for technique in SIMPLEST_FIRST:
        rows = [counted[each.name].get(technique, []) for each in games]
        if any(rows[:_CLEAN_GAMES_THAT_END_IT]):
            latest = next(index for index, missed in enumerate(rows) if missed)
            return Offer(
                label=_("Practise “{lesson}”", lesson=technique_name(technique)),
                route=str(own_lesson_route(technique, games[latest].game, rows[latest][0])),
                reason=_reason(sum(map(bool, rows)), len(games)),
                stop=str(lesson_route(technique, "afresh")),
            )
    return None


def _reason(missed_in: int, games: int) -> str:
    if games == 1:
        return _("You missed this in your last game.")
    return _("You missed this in {some} of your last {all} games.", some=missed_in, all=games)


def uncounted_games(context: Context) -> list[Finished]:
    counted = context.records.read("misses", MISSES) or {}
    return [each for each in _latest_games(context) if each.name not in counted]


def count_misses(context: Context, finished: Finished) -> Work[None]:
    """Add one game's misses to the record, and drop the games that no longer count."""
    missed: dict[str, list[int]] = {}
    for row, (before, (guess, _answer)) in enumerate(finished.game.turns()):
        step = yield from missed_step(before, guess)
        if step and not (yield from appraise(before, guess)).is_sound:
            missed.setdefault(step.technique, []).append(row)
    counted = (context.records.read("misses", MISSES) or {}) | {finished.name: missed}
    latest = [each.name for each in _latest_games(context) if each.name in counted]
    context.records.write("misses", MISSES, {name: counted[name] for name in latest})


def _latest_games(context: Context) -> list[Finished]:
    """Newest first."""
    games: list[Finished] = []
    for name in reversed(context.records.names("recent/")):
        if (finished := context.records.read(name, FINISHED)) and _could_miss(finished.game):
            games.append(finished)
        if len(games) == _GAMES_COUNTED:
            break
    return games


def _could_miss(game: Game) -> bool:
    """A puzzle refuses such guesses, and a custom board can be too large to judge in passing."""
    is_on_a_level = name_of_board(game.rules) in LEVELS
    is_guessed_afresh = bool(game.played) and not (game.given or game.is_replay)
    return shows_skill(game) and is_on_a_level and is_guessed_afresh
