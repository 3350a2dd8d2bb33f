"""The parts of a view that modes share."""

from collections.abc import Mapping

from codebreaker.app.messages import Bar, Chart, Question, Tile
from codebreaker.app.modes import Context, plain_view
from codebreaker.board.messages import BoardSize, BoardView, RowView
from codebreaker.board.sentences import meaning, peg_marks, row_label
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Answer, Code, Reveal, Rules
from codebreaker.text import names
from codebreaker.text.catalogue import _, number, series

COVERED = "0"


def blank_view(context: Context, route: Route, title: str, rules: Rules) -> BoardView:
    """A bare board that takes a code. Each mode then fills in what differs."""
    return {
        **plain_view(context, route, title),
        "board": {
            "is_shown": True,
            "size": board_size(rules),
            "record": "",
            "level": route.level,
            "level_routes": {level: str(Route(route.mode, level)) for level in LEVELS},
            "more_levels": None,
            "choice": None,
            "tiles": [],
            "left": None,
            "counts_rows": False,
            "secret": COVERED * rules.pegs,
            "secret_label": secret_label(COVERED),
            "rows": [],
            "highlight": [],
            "outcome": "",
            "input": "code",
            "submit": _("Check"),
            "drafts_secret": False,
            "go_on": "",
            "spent": [],
        },
        "coach": {
            "leads": False,
            "instruction": [],
            "pane": "",
            "pane_opens": "when asked",
            "notes": None,
            "apart": None,
            "crossed": "",
            "few_colours": [],
            "hint": None,
            "clues": [],
            "suggestion": "",
            "ending": None,
            "links": [],
        },
    }


def board_size(rules: Rules, rows: int = 0, devious: bool = False) -> BoardSize:
    return BoardSize(
        pegs=rules.pegs,
        colours=rules.colours,
        repeats=rules.repeats,
        rows=rows or rules.rows,
        devious=devious,
    )


def covered(pegs: int, reveal: Reveal | None) -> str:
    return (COVERED * reveal.hole + reveal.colour if reveal else "").ljust(pegs, COVERED)


def secret_label(pegs: str) -> str:
    if not pegs.strip(COVERED):
        return _("Secret: covered")
    code = series(_("covered") if peg == COVERED else names.peg(peg) for peg in pegs)
    return _("Secret: {code}", code=code)


def row_view(
    index: int,
    guess: Code,
    answer: Answer | None,
    left: int | None = None,
    secret: Code | None = None,
) -> RowView:
    return RowView(
        guess=guess,
        answer=list(answer) if answer else None,
        label=row_label(index, guess, answer),
        left="" if left is None else _("{codes} left", codes=left),
        meaning=meaning(answer, len(guess), bool(secret)) if answer else "",
        marks=peg_marks(guess, secret) if secret and answer else [],
    )


def code_view(code: Code) -> RowView:
    return RowView(guess=code, answer=None, label=names.code(code), left="", meaning="", marks=[])


def tile(label: str, value: int | str) -> Tile:
    return Tile(label=label, value=number(value) if isinstance(value, int) else value)


def board_tile(rules: Rules) -> Tile:
    return tile(_("Board"), _("{pegs} × {colours}", pegs=rules.pegs, colours=rules.colours)) | {
        "changes_board": True
    }


def repeats_tile(rules: Rules) -> Tile:
    return tile(_("Repeats"), _("Yes") if rules.repeats else _("No"))


def guess_tile(guess: int, rules: Rules) -> Tile:
    return tile(_("Guess"), _("{guess} of {rows}", guess=guess, rows=rules.rows))


def wins_chart(caption: str, wins: Mapping[int, int], rules: Rules, marked: int = 0) -> Chart:
    """`wins` says how many games were won in each number of guesses."""
    lengths = range(1, rules.rows + 1)
    bars = [bar(str(n), names.guesses(n), wins.get(n, 0), marked=n == marked) for n in lengths]
    return Chart(caption=caption, bars=bars)


def abandon_question(consequence: str) -> Question:
    return Question(question=_("Abandon this game?"), consequence=consequence, verb=_("Abandon"))


def bar(label: str, name: str, value: float, decimals: int = 0, marked: bool = False) -> Bar:
    shown = number(value, decimals)
    spoken = _("{name}: {value}", name=name, value=shown)
    return Bar(label=label, spoken=spoken, value=value, shown=shown, marked=marked)
