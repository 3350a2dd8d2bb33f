"""What the player sees at each stage of a game in which the computer guesses."""

from codebreaker.core.boards import board_named
from codebreaker.core.computer_game import BOARDS, SMALL_BOARDS, ComputerGame
from codebreaker.core.position import Position
from codebreaker.core.route import Route
from codebreaker.core.rules import Code, palette, score
from codebreaker.protocol import Action, Choice, Option, RowView, Settings, View
from codebreaker.solver.strategies import STRATEGIES, strategy_named
from codebreaker.store.computer_games import computer_game_name
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, all_of, ngettext, sentences
from codebreaker.text.game import row_played
from codebreaker.views.parts import (
    COVERED,
    abandon_question,
    blank_view,
    guess_tile,
    row_view,
    secret_label,
    tile,
)


def computer_view(game: ComputerGame, actions: list[Action], settings: Settings) -> View:
    position, rules = game.position, game.position.rules
    rows = _rows(game)
    small = [Option(value=name, label=board_name(name), detail="") for name in SMALL_BOARDS]
    secret = game.rows[-1].guess if game.is_solved else game.secret or COVERED * rules.pegs
    wrong = position.rows_against(game.secret) if game.secret and game.is_contradictory else []
    abandon = abandon_question(_("The computer is in the middle of this game."))
    return blank_view(game.route, _("Computer"), rules, settings) | {
        "record": computer_game_name(game.level),
        "game": game.id,
        "turn": game.turn,
        "tiles": [
            guess_tile(len(rows), rules),
            tile(_("Codes left"), position.count),
            tile(_("Opponent"), _(strategy_named(game.strategy).NAME)),
        ],
        "secret": secret,
        "secret_label": secret_label(secret),
        "rows": rows,
        "input": "code" if "check" in actions else "answer" if game.asking else "none",
        "submit": _("Find the slip") if game.is_contradictory else _("Start"),
        "drafts_secret": True,
        "outcome": "won" if game.is_solved else "lost" if game.is_over else "",
        "note": _note(game, wrong).parts,
        "highlight": wrong,
        "actions": actions,
        "questions": {"new": abandon} if game.is_in_progress else {},
        "choice": _strategies(game) if "choose" in actions else None,
        "level_routes": {name: str(Route("computer", name, (game.strategy,))) for name in BOARDS},
        "small_boards": Choice(label="", chosen=game.level, options=small),
    }


def board_name(level: str) -> str:
    return names.board(board_named(level))


def _rows(game: ComputerGame) -> list[RowView]:
    rules = game.position.rules
    rows = [
        row_view(index, *row, Position(rules, game.rows[: index + 1]).count)
        for index, row in enumerate(game.rows)
    ]
    return [*rows, row_view(len(rows), game.asking, None)] if game.asking else rows


def _strategies(game: ComputerGame) -> Choice:
    options = [
        Option(value=name, label=_(strategy_named(name).NAME), detail=_(strategy_named(name).BLURB))
        for name in STRATEGIES
    ]
    return Choice(label=_("Opponent"), chosen=game.strategy, options=options)


def _note(game: ComputerGame, wrong: list[int]) -> Text:
    position, rules = game.position, game.position.rules
    if game.keeping == "undecided":
        think = ngettext(
            "Think of a code of {count} peg, from {colours}.",
            "Think of a code of {count} pegs, from {colours}.",
            rules.pegs,
            colours=all_of(map(names.peg, palette(rules))),
        )
        return sentences(think, names.repeats(rules.repeats))
    if game.secret and wrong:
        slips = (_slip(game, index, game.secret) for index in wrong)
        return sentences(*slips, _("If that is not your code, enter it again."))
    if game.is_contradictory:
        return _(
            "No code fits all these answers. Pick an answer to mend it, "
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
