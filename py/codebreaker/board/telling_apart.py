"""A few codes left, shown beside the board, and whether a guess tells them apart."""

from codebreaker.board.messages import Apart, BoardView, CodeLeft
from codebreaker.board.parts import code_view
from codebreaker.coach.win_in_two import (
    a_sure_win,
    clashes,
    holes_that_differ,
    most_alike,
    most_varied_holes,
)
from codebreaker.core.game import Game, Hint
from codebreaker.core.position import Position
from codebreaker.core.rules import Code, Refusal, palette, score
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, all_of, ngettext, sentences

_COLOURS_NAMED = 2


def show_codes(view: BoardView, position: Position, guess: Code = "") -> None:
    """With the answer that each would give `guess`, if there is one."""
    clashing = {code for pair in clashes(position, guess) for code in pair} if guess else set()
    view["coach"] |= {"pane": "apart", "pane_opens": "always"}
    view["coach"]["apart"] = Apart(
        title=_("The answers to {code}", code=names.code(guess)).parts
        if guess
        else _("The codes left").parts,
        codes=[_code_left(code, guess, code in clashing) for code in position.codes()],
    )


def show_puzzle(view: BoardView, game: Game) -> None:
    """With the answers to the latest try, or to a guess that works if the player gave up."""
    position = Position(game.rules, game.given)
    tries = [*game.tried, *(row.guess for row in game.played)]
    guess = a_sure_win(position) if game.was_given_up else next(reversed(tries), "")
    show_codes(view, position, guess or "")


def light_codes(apart: Apart, position: Position, hint: Hint) -> None:
    """The pegs that the hint is about."""
    if hint.kind == "differ":
        holes = most_varied_holes(position)
        for each in apart["codes"]:
            each["lit"] = holes
    elif hint.kind == "alike":
        pair = most_alike(position)
        for each in apart["codes"]:
            # The last try's clash may be between two other codes.
            each["is_in_a_clash"] = False
            each["lit"] = holes_that_differ(*pair) if each["code"]["guess"] in pair else []


def clash(position: Position, guess: Code) -> Refusal | None:
    if not (pair := next(clashes(position, guess), None)):
        return None
    one, other = map(names.code, pair)
    return Refusal(
        "{one} and {other} would both answer {answer}, so you could not tell which it was.",
        one=one,
        other=other,
        answer=names.answer(score(guess, pair[0])),
    )


def the_task(position: Position) -> Text:
    return ngettext(
        "{n} code is left. Find one guess that tells it apart, so that your next is sure to win.",
        "{n} codes are left. Find one guess that gets a different answer from each, "
        "so that your next is sure to win.",
        position.count,
    )


def where_they_differ(position: Position) -> Text:
    codes = list(position.codes())
    holes = most_varied_holes(position)
    where = ngettext(
        "The codes differ most in hole {holes}.",
        "The codes differ most in holes {holes}.",
        len(holes),
        holes=names.holes(holes),
    )
    counts = {c: len({code.count(c) for code in codes}) for c in palette(position.rules)}
    uneven = sorted((c for c in counts if counts[c] > 1), key=lambda c: -counts[c])[:_COLOURS_NAMED]
    if not uneven:
        return sentences(where, _("They have the same pegs, so only dots can tell them apart."))
    pegs = all_of(map(names.peg, uneven))
    return sentences(where, _("They also differ in how often they have {pegs}.", pegs=pegs))


def the_closest_two(position: Position) -> Text:
    pair = most_alike(position)
    holes, (one, other) = holes_that_differ(*pair), map(names.code, pair)
    return ngettext(
        "{one} and {other} differ only in hole {holes}. Tell those two apart first.",
        "{one} and {other} differ in holes {holes}. Tell those two apart first.",
        len(holes),
        one=one,
        other=other,
        holes=names.holes(holes),
    )


def _code_left(code: Code, guess: Code, is_in_a_clash: bool) -> CodeLeft:
    shown = code_view(code)
    if guess:
        answer = score(guess, code)
        label = _(
            "{code} would answer {answer}.", code=names.code(code), answer=names.answer(answer)
        )
        same = _("So would another.") if is_in_a_clash else ""
        shown |= {"answer": list(answer), "label": sentences(label, same)}
    return CodeLeft(code=shown, is_in_a_clash=is_in_a_clash, lit=[])
