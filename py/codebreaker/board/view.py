"""The board of a game in which the player guesses."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from codebreaker.app.messages import Choice, Curve, Question, Tile
from codebreaker.app.modes import Context
from codebreaker.board.messages import BoardView
from codebreaker.board.notes.view import show_notes
from codebreaker.board.parts import (
    abandon_question,
    blank_view,
    board_size,
    covered,
    guess_tile,
    row_view,
    secret_label,
    tile,
)
from codebreaker.board.sentences import state_of_play
from codebreaker.core.game import Game
from codebreaker.progress.credit import Credit
from codebreaker.store.drafts import is_under_way
from codebreaker.store.games import game_name
from codebreaker.text.catalogue import Text, _, sentences


class Description(NamedTuple):
    """What is particular to a mode. Whatever is left empty is as usual."""

    title: str
    tiles: Sequence[Tile] = ()
    preface: str = ""
    """Said before the note."""
    note: str = ""
    choice: Choice | None = None
    address: str = ""
    level_routes: Mapping[str, str] | None = None
    questions: Mapping[str, Question] | None = None
    cost_of_giving_up: str = ""
    go_on: str = ""
    headline: str = ""
    """For the ending, in place of how the game went."""
    lines: Sequence[Text] = ()
    """For the ending, after its own."""
    more: str = ""
    """One more line for the ending."""
    is_a_miss: bool = False
    chip: str = ""
    """For the ending, in place of the help that was used."""
    curve: Curve | None = None


def game_view(
    context: Context, game: Game, mode: Description, actions: list[str], credit: Credit
) -> BoardView:
    position, rules, counting = game.position, game.rules, bool(context.settings["codes_left"])
    secret = game.solution if game.is_over else covered(rules.pegs, position.reveal)
    view = blank_view(context, game.route, mode.title, rules)
    view |= {
        "address": mode.address or view["address"],
        "game": game.id,
        "turn": len(game.played),
        "note": sentences(mode.preface, mode.note or state_of_play(game)).parts,
        "actions": actions,
        "questions": _questions(game, mode, credit),
        "wakes_to_home": view["wakes_to_home"] and not is_under_way(context.records, game),
    }
    view["board"] |= {
        "size": board_size(rules, len(game.given) + 1 if game.given else 0, game.secret is None),
        "record": game_name(game.route),
        "level_routes": dict(mode.level_routes or view["board"]["level_routes"]),
        "choice": mode.choice,
        "tiles": _tiles(game, mode),
        "left": tile(_("Codes left"), position.count) if counting and not game.given else None,
        "counts_rows": counting,
        "secret": secret,
        "secret_label": secret_label(secret),
        "rows": [
            row_view(
                index,
                *row,
                left=before.after(row).count if counting else None,
                secret=game.solution if game.is_over else None,
            )
            for index, (before, row) in enumerate(game.turns())
        ],
        "outcome": "won" if game.is_won else "lost" if game.is_over else "",
        "input": "none" if game.is_over else "code",
        "go_on": mode.go_on,
        "spent": ["reveal"] if position.reveal and not game.is_over else [],
    }
    if game.is_over:
        # Imported here because most games start without it.
        from codebreaker.board.ending import ending

        shown = view["coach"]["ending"] = ending(context.records, game, credit, mode.more)
        shown["title"] = mode.headline or shown["title"]
        view["note"] = sentences(Text(view["note"]), shown["more"]).parts
        shown["help"], shown["curve"] = mode.chip or shown["help"], mode.curve
        shown["is_a_miss"] |= mode.is_a_miss
        shown["lines"] += [line.parts for line in mode.lines]
    elif not game.is_win_in_two:
        notes = show_notes(view, position, game.notes.facts)
        view["coach"]["suggestion"] = notes["code"]
        view["coach"]["pane_opens"] = "if there is room" if game.given else "when asked"
    if game.is_win_in_two:
        # Imported here because most games start without it.
        from codebreaker.board.telling_apart import show_puzzle

        show_puzzle(view, game)
    if game.hints and not game.is_over:
        # Imported here because most games start without the coach's many sentences.
        from codebreaker.board.hints.view import show_hints

        show_hints(view, game)
    return view


def _tiles(game: Game, mode: Description) -> list[Tile]:
    guess = guess_tile(len(game.position.rows) + (not game.is_over), game.rules)
    return list(mode.tiles) if game.given else [guess, *mode.tiles]


def _questions(game: Game, mode: Description, credit: Credit) -> dict[str, Question]:
    counts = _("It will count as played and not won.") if credit.total and game.has_begun else ""
    questions = {
        "reveal": Question(
            question=_("Reveal a peg?"),
            consequence=_("You get one a game, chosen at random."),
            verb=_("Reveal"),
        ),
        "give_up": Question(
            question=_("Give up?"),
            consequence=sentences(
                _("The game ends and the secret is uncovered."), mode.cost_of_giving_up or counts
            ),
            verb=_("Give up"),
        ),
    }
    if not game.is_in_progress:
        return questions | dict(mode.questions or {})
    abandon = abandon_question(sentences(_("You are in the middle of this game."), counts))
    return (
        questions
        | dict.fromkeys(("new", "restart", "choose"), abandon)
        | {"board": abandon_question(_("Starting a new board ends your game on this one."))}
    ) | dict(mode.questions or {})
