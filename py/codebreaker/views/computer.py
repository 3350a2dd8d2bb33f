"""What the player sees at each stage of a game in which the computer guesses."""

from codebreaker.core.computer_game import ComputerGame
from codebreaker.core.position import Position
from codebreaker.core.rules import Answer, Code, palette, score
from codebreaker.protocol import Action, Chart, Choice, Option, RowView, Settings, View
from codebreaker.solver.strategies import STRATEGIES, strategy_named
from codebreaker.store.computer_games import computer_game_name
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, all_of, ngettext, sentences
from codebreaker.text.game import row_played
from codebreaker.views.parts import (
    COVERED,
    abandon_question,
    blank_view,
    groups_chart,
    guess_tile,
    row_view,
    secret_label,
    tile,
)


def computer_view(game: ComputerGame, actions: list[Action], settings: Settings) -> View:
    position, rules = game.position, game.position.rules
    rows, charts = _rows_and_charts(game)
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
        "charts": [] if game.is_contradictory else charts,
    }


def _rows_and_charts(game: ComputerGame) -> tuple[list[RowView], list[Chart]]:
    turns: list[tuple[Code, Answer | None]] = [*game.rows]
    if game.asking:
        turns.append((game.asking, None))
    rows, charts = [], []
    for index, (guess, answer) in enumerate(turns):
        before = Position(game.position.rules, game.rows[:index])
        groups = before.groups(guess)
        rows.append(row_view(index, guess, answer, groups[answer] if answer else None))
        if before.count > 1:
            caption = _caption(index, groups, answer)
            charts.append(groups_chart(caption, before, guess, answer))
    return rows, charts[::-1]


def _caption(index: int, groups: dict[Answer, int], answer: Answer | None) -> Text:
    n, values = sum(map(bool, groups.values())), {"row": index + 1, "codes": sum(groups.values())}
    if answer:
        return ngettext(
            "Guess {row} splits {codes} codes into {n} group, leaving {left}",
            "Guess {row} splits {codes} codes into {n} groups, leaving {left}",
            n,
            left=groups[answer],
            **values,
        )
    return ngettext(
        "Guess {row} splits {codes} codes into {n} group",
        "Guess {row} splits {codes} codes into {n} groups",
        n,
        **values,
    )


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
        return sentences(*(_slip(game, index, game.secret) for index in wrong))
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
            names.codes_left(position.count),
            _("Guess {row} is {code}.", row=len(game.rows) + 1, code=names.code(game.asking)),
            _("How many are exact, and how many partial?"),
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
