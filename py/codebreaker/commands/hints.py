"""Hint, in its two steps: a deduction, then a suggested guess."""

from codebreaker.coach.advice import suggest
from codebreaker.coach.deduce import deduce
from codebreaker.game import Game, Hint
from codebreaker.modes import guessing_mode, load_game
from codebreaker.modes.base import Context
from codebreaker.protocol import Press, Reply
from codebreaker.words import code_words
from codebreaker.work import Work


def on_hint(context: Context, command: Press) -> Work[Reply]:
    game = load_game(context, command["at"])
    position = game.position
    step = yield from deduce(position, (fact for hint in game.hints for fact in hint.facts))
    if step:
        hint = Hint(step.sentence, step.facts, step.rows)
    elif position.count == 1:
        code = next(position.codes())
        hint = Hint(f"That settles every hole: {code_words(code)}.", guess=code)
    elif position.rows:
        hint = Hint("Nothing new follows from these rows. It is time for another guess.")
    else:
        hint = Hint("Nothing follows yet, because there are no rows to read. Make a first guess.")
    return _give(context, game, hint)


def on_suggest(context: Context, command: Press) -> Work[Reply]:
    game = load_game(context, command["at"])
    guess, sentence = yield from suggest(game.position)
    return _give(context, game, Hint(sentence, guess=guess))


def _give(context: Context, game: Game, hint: Hint) -> Reply:
    """Hearing the same thing again does not count as another hint."""
    mode = guessing_mode(game)
    repeated = hint in game.fresh_hints
    view = mode.view(context, game) if repeated else mode.save(context, game.note_hint(hint))
    return Reply(view=view, message=hint.sentence, highlight=list(hint.rows))
