"""What the player sees at each stage of a game in which the computer guesses."""

from codebreaker.app.messages import Choice, Option
from codebreaker.app.modes import Context
from codebreaker.board.messages import BoardView, Ending, RowView
from codebreaker.board.parts import (
    COVERED,
    abandon_question,
    blank_view,
    guess_tile,
    row_view,
    secret_label,
    tile,
)
from codebreaker.board.sentences import row_played
from codebreaker.core.position import Position
from codebreaker.core.route import Route
from codebreaker.core.rules import Code, score
from codebreaker.features.computer.game import BOARDS, SMALL_BOARDS, ComputerGame
from codebreaker.features.computer.saved import computer_game_name
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, ngettext, sentences
from codebreaker.text.opponents import OPPONENTS


def computer_view(context: Context, game: ComputerGame, actions: list[str]) -> BoardView:
    position, rules = game.position, game.position.rules
    rows = _rows(game)
    small = [
        Option(value=name, label=names.board(size), detail="")
        for name, size in SMALL_BOARDS.items()
    ]
    secret = game.rows[-1].guess if game.is_solved else game.secret or COVERED * rules.pegs
    wrong = position.rows_against(game.secret) if game.secret and game.is_contradictory else []
    abandon = abandon_question(_("The computer is in the middle of this game."))
    opponent = tile(_("Opponent"), _(OPPONENTS[game.strategy].name))
    view = blank_view(context, game.route, _("Computer"), rules)
    view["board"] |= {
        "is_shown": game.keeping != "undecided",
        "record": computer_game_name(game.level),
        "level_routes": {name: str(Route("computer", name, (game.strategy,))) for name in BOARDS},
        "more_levels": Choice(label="", chosen=game.level, options=small),
        "choice": _strategies(game) if game.keeping == "undecided" else None,
        "tiles": [guess_tile(len(rows), rules), opponent] if rows else [opponent],
        "secret": secret,
        "secret_label": secret_label(secret),
        "rows": rows,
        "highlight": wrong,
        "outcome": "won" if game.is_solved else "lost" if game.is_over else "",
        "counts_rows": True,
        "input": "code" if "check" in actions else "answer" if game.asking else "none",
        "submit": _("Find the mistake") if game.is_contradictory else _("Start"),
        "drafts_secret": True,
    }
    view["coach"] |= {"pane": "thinking" if rows else "", "ending": _ending(game)}
    return view | {
        "game": game.id,
        "turn": game.turn,
        "note": _note(game, wrong).parts,
        "actions": actions,
        "wakes_to_home": view["wakes_to_home"] and not game.is_in_progress,
        "questions": {"new": abandon} if game.is_in_progress else {},
    }


def _rows(game: ComputerGame) -> list[RowView]:
    rules = game.position.rules
    rows = [
        row_view(index, *row, Position(rules, game.rows[: index + 1]).count)
        for index, row in enumerate(game.rows)
    ]
    return [*rows, row_view(len(rows), game.asking, None)] if game.asking else rows


def _ending(game: ComputerGame) -> Ending | None:
    if not game.is_over:
        return None
    title = _("Found in {rows}", rows=len(game.rows)) if game.is_solved else _("Out of rows")
    return Ending(
        title=title,
        help="",
        is_a_miss=False,
        lines=[_note(game, []).parts],
        chart=None,
        curve=None,
        more="",
    )


def _strategies(game: ComputerGame) -> Choice:
    options = [
        Option(value=strategy, label=_(opponent.name), detail=_(opponent.blurb))
        for strategy, opponent in OPPONENTS.items()
    ]
    return Choice(label=_("Opponent"), chosen=game.strategy, options=options)


def _note(game: ComputerGame, wrong: list[int]) -> Text:
    position, rules = game.position, game.position.rules
    if game.keeping == "undecided":
        think = ngettext(
            "Think of a code of {count} peg.", "Think of a code of {count} pegs.", rules.pegs
        )
        return sentences(think, names.repeats(rules.repeats))
    if game.secret and wrong:
        slips = (_slip(game, index, game.secret) for index in wrong)
        return sentences(*slips, _("If that is not your code, enter it again."))
    if game.is_contradictory:
        return _(
            "No code fits all these answers. Tap an answer to fix it, "
            "or enter your code to find the wrong row."
        )
    if game.is_solved:
        return ngettext(
            "The computer found your code in {n} guess: {code}.",
            "The computer found your code in {n} guesses: {code}.",
            len(game.rows),
            code=names.code(game.rows[-1].guess),
        )
    if game.is_over:
        return _("The computer is out of rows. Your code held!")
    if game.asking:
        return sentences(
            _("Guess {row} is {code}.", row=len(game.rows) + 1, code=names.code(game.asking)),
            _("How many pegs are exact (right hole), and how many partial (another hole)?"),
        )
    if game.secret and game.rows:
        return sentences(row_played(position), names.codes_left(position.count))
    return _("Set your code. The computer sees only the answers to its guesses.")


def _slip(game: ComputerGame, index: int, secret: Code) -> Text:
    guess, answer = game.rows[index]
    right, given = names.answer(score(guess, secret)), names.answer(answer)
    return _(
        "Row {row} should be {right}, not {given}.", row=names.row(index), right=right, given=given
    )
