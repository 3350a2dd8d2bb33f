"""What the player does while the computer guesses."""

from dataclasses import replace

from codebreaker.duel import Keeping
from codebreaker.modes.base import Context
from codebreaker.modes.computer import carry_on, load_duel
from codebreaker.protocol import GiveAnswer, Press, Reply
from codebreaker.rules import Refusal, valid_answer
from codebreaker.work import Work


def on_keep_in_head(context: Context, command: Press) -> Work[Reply]:
    return _begin(context, command, "head")


def on_set_on_board(context: Context, command: Press) -> Work[Reply]:
    return _begin(context, command, "board")


def on_answer(context: Context, command: GiveAnswer) -> Work[Reply]:
    duel = load_duel(context, command["at"])
    answer = valid_answer(duel.position.rules, command["answer"])
    return carry_on(context, duel.answer(command["row"], answer))


def on_next_guess(context: Context, command: Press) -> Work[Reply]:
    return carry_on(context, load_duel(context, command["at"]))


def on_mend(context: Context, command: Press) -> Work[Reply]:
    return carry_on(context, load_duel(context, command["at"]).score_against_secret())


def _begin(context: Context, command: Press, keeping: Keeping) -> Work[Reply]:
    duel = load_duel(context, command["at"])
    if duel.keeping != "undecided":
        raise Refusal("This game has already begun.")
    return carry_on(context, replace(duel, keeping=keeping))
