"""What is said about a game as it is played."""

from codebreaker.core.game import Game
from codebreaker.core.position import Position
from codebreaker.core.rules import Answer, Code, Refusal, score
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, ngettext, sentences


def row_label(index: int, guess: Code, answer: Answer | None) -> Text:
    row, code = names.row(index), names.code(guess)
    if answer:
        return _("Row {row}: {code}. {answer}", row=row, code=code, answer=names.answer(answer))
    return _("Row {row}: {code}. Waiting for your answer", row=row, code=code)


def row_played(position: Position) -> Text:
    index = len(position.rows) - 1
    guess, answer = position.rows[index]
    row, code = names.row(index), names.code(guess)
    return _("Row {row}: {code}. {answer}.", row=row, code=code, answer=names.answer(answer))


def after_a_check(game: Game, is_counting: bool) -> Text:
    position, is_on = game.position, not game.is_over
    return sentences(
        row_played(position),
        names.codes_left(position.count) if is_on and is_counting else "",
        _("One row to go.") if is_on and position.rows_left == 1 else "",
    )


def objection(position: Position, code: Code) -> Refusal | None:
    """Why `code` cannot be the secret, if it cannot."""
    for index in position.rows_against(code):
        guess, answer = position.rows[index]
        return Refusal(
            "That cannot be the secret: row {row} would have scored {other}, not {answer}.",
            index,
            row=names.row(index),
            other=names.answer(score(guess, code)),
            answer=names.answer(answer),
        )
    if position.reveal and code[position.reveal.hole] != position.reveal.colour:
        hole, peg = names.hole(position.reveal.hole), names.peg(position.reveal.colour)
        return Refusal("That cannot be the secret: hole {hole} is {peg}.", hole=hole, peg=peg)
    if not position.allows(code):
        return Refusal("That cannot be the secret: here the secret never repeats a colour.")
    return None


def state_of_play(game: Game) -> Text:
    if game.is_over:
        return _victory(game) if game.is_won else _defeat(game)
    if game.given and game.rules.repeats:
        return _("Only one code fits all these rows. Work it out, then Check.")
    if game.given:
        return _(
            "Only one code without a repeated colour fits all these rows. Work it out, then Check."
        )
    if game.played:
        return ngettext("{n} row to go.", "{n} rows to go.", game.position.rows_left)
    if game.rules.repeats:
        return ngettext(
            "Find the covered code (colours may repeat): pick {count} colour, then Check.",
            "Find the covered code (colours may repeat): pick {count} colours, then Check.",
            game.rules.pegs,
        )
    return ngettext(
        "Find the covered code (no colour repeats): pick {count} colour, then Check.",
        "Find the covered code (no colour repeats): pick {count} colours, then Check.",
        game.rules.pegs,
    )


def _victory(game: Game) -> Text:
    if not game.given:
        return ngettext("You won in {n} guess!", "You won in {n} guesses!", len(game.played))
    if game.hints_used:
        return ngettext("Solved, with {n} hint.", "Solved, with {n} hints.", game.hints_used)
    return _("Solved, with no hints at all!")


def _defeat(game: Game) -> Text:
    code = names.code(game.solution)
    return sentences(
        _("You gave up.") if game.was_given_up else _("You are out of rows."),
        _("The secret was {code}.", code=code)
        if game.secret
        else _("A code that fits every answer is {code}.", code=code),
    )
