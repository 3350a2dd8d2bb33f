"""The computer breaks the player's code: `computer/<level>`."""

from dataclasses import replace

from codebreaker.duel import Duel
from codebreaker.modes.base import Context, Mode, Stale, require_turn
from codebreaker.modes.computer_view import duel_view
from codebreaker.protocol import Reply, Turn, View
from codebreaker.rules import Code, Refusal, valid_secret
from codebreaker.solver.strategies import strategy_named
from codebreaker.store.duels import DUEL, duel_name
from codebreaker.store.games import file_finished, forget_recent
from codebreaker.store.preferences import read_settings
from codebreaker.work import Work, at_once


def load_duel(context: Context, at: Turn) -> Duel:
    duel = context.records.read(duel_name(context.level_in(at["route"])), DUEL)
    if not duel:
        raise Stale
    require_turn(at, duel.id, duel.turn)
    return duel


def carry_on(context: Context, duel: Duel) -> Work[Reply]:
    """Let the computer guess if it is its turn, then save."""
    ready = duel.keeping == "head" or duel.secret is not None
    if ready and not (duel.asking or duel.is_over or duel.is_contradictory):
        duel = replace(duel, asking=(yield from strategy_named(duel.strategy)(duel.position)))
        if duel.keeping == "board":
            duel = duel.score_against_secret()
    duel = replace(duel, turn=duel.turn + 1)
    context.records.write(duel_name(duel.level), DUEL, duel)
    if duel.is_solved:
        file_finished(context.records, duel.as_game(str(context.today)), context.now)
    else:
        # Mending an answer can reopen a game that was solved.
        forget_recent(context.records, duel.id)
    view = duel_view(duel, read_settings(context.records))
    return Reply(view=view, message=view["note"])


class Computer(Mode):
    def open(self, context: Context, route: str) -> Work[View]:
        level = context.level_in(route)
        duel = context.records.read(duel_name(level), DUEL) or Duel(context.fresh_id, level, "best")
        context.records.write(duel_name(level), DUEL, duel)
        return at_once(duel_view(duel, read_settings(context.records)))

    def check(self, context: Context, at: Turn, code: Code) -> Work[Reply]:
        duel = load_duel(context, at)
        if not (duel.is_contradictory or (duel.keeping == "board" and not duel.secret)):
            raise Refusal("The computer is not waiting for your code.")
        return carry_on(context, replace(duel, secret=valid_secret(duel.position.rules, code)))

    def start_anew(self, context: Context, at: Turn, choice: str | None) -> Work[Reply]:
        last = load_duel(context, at)
        strategy_named(strategy := choice or last.strategy)
        return carry_on(context, Duel(context.fresh_id, last.level, strategy))


MODE = Computer()
