"""What is said about a game as it is played."""

from codebreaker.board.messages import PegMark
from codebreaker.core.game import Game
from codebreaker.core.position import Position
from codebreaker.core.rules import Answer, Code, Refusal, score
from codebreaker.store.settings import SETTINGS
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, ngettext, sentences

_ANSWERS_SPELLED_OUT = 4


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


def peg_marks(guess: Code, secret: Code) -> list[PegMark]:
    """How each peg scored. Where two could have earned one ring, it goes to the first."""
    spare = [theirs for ours, theirs in zip(guess, secret, strict=True) if ours != theirs]
    marks: list[PegMark] = []
    for ours, theirs in zip(guess, secret, strict=True):
        marks.append("exact" if ours == theirs else "partial" if ours in spare else "none")
        if marks[-1] == "partial":
            spare.remove(ours)
    return marks


def meaning(answer: Answer, pegs: int, is_uncovered: bool = False) -> Text:
    exact, partial = answer
    if exact == pegs:
        return _("Every peg is in the right hole.")
    if not exact + partial:
        return _("No marks: none of these colours is in the secret.")
    dots = ngettext(
        "{n} peg is in the right hole (exact).", "{n} pegs are in the right hole (exact).", exact
    )
    rings = ngettext(
        "{n} peg belongs in another hole (partial).",
        "{n} pegs belong in other holes (partial).",
        partial,
    )
    which = _("Each peg now shows its mark.") if is_uncovered else _("The marks do not say which.")
    return sentences(dots if exact else "", rings if partial else "", which)


def after_a_check(game: Game, is_counting: bool, is_a_newcomer: bool) -> Text:
    position = game.position
    if is_a_newcomer and len(game.played) <= _ANSWERS_SPELLED_OUT:
        lead = meaning(position.rows[-1].answer, game.rules.pegs)
    else:
        lead = state_of_play(game)
    return sentences(lead, names.codes_left(position.count) if is_counting else "")


def rows_played(n: int) -> Text:
    return ngettext("{n} guess made", "{n} guesses made", n) if n else _("Begun")


def hints_used(game: Game) -> Text:
    return ngettext("{n} hint", "{n} hints", game.hints_used)


def aids_used(game: Game) -> list[Text]:
    aids = [hints_used(game)] if game.hints_used else []
    if game.position.reveal:
        aids.append(_("a revealed peg"))
    return aids + [_(SETTINGS[aid].label) for aid in game.aids]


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
    if game.is_won:
        return sentences(victory(game), _("This was a replay.") if game.is_replay else "")
    if game.is_over:
        why = "" if game.was_given_up else _("No rows are left.")
        return sentences(why, the_secret_was(game))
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
            "Find the secret (colours may repeat): choose {count} colour, then Check.",
            "Find the secret (colours may repeat): choose {count} colours, then Check.",
            game.rules.pegs,
        )
    return ngettext(
        "Find the secret (no colour repeats): choose {count} colour, then Check.",
        "Find the secret (no colour repeats): choose {count} colours, then Check.",
        game.rules.pegs,
    )


def victory(game: Game) -> Text:
    if not game.given:
        return ngettext("You won in {n} guess!", "You won in {n} guesses!", len(game.played))
    if game.is_solved_at_once:
        return _("Solved, first try!")
    n, hints = game.tries, game.hints_used and hints_used(game)
    if not n:
        return _("Solved, with {hints}.", hints=hints) if hints else _("Solved.")
    if hints:
        return ngettext(
            "Solved in {n} try, with {hints}.", "Solved in {n} tries, with {hints}.", n, hints=hints
        )
    return ngettext("Solved in {n} try.", "Solved in {n} tries.", n)


def the_secret_was(game: Game) -> Text:
    code = names.code(game.solution)
    if game.secret:
        return _("The secret was {code}.", code=code)
    return _("A code that fits every answer is {code}.", code=code)
