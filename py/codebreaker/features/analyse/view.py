"""The analysis board, and what Explore shows beside it."""

from collections.abc import Sequence
from itertools import islice
from typing import TypedDict

from codebreaker.app.messages import Bar, Question
from codebreaker.app.modes import Context
from codebreaker.board import guess_quality
from codebreaker.board.messages import BoardView, RankedGuess, RowView
from codebreaker.board.parts import (
    bar,
    blank_view,
    board_size,
    board_tile,
    code_view,
    covered,
    repeats_tile,
    row_view,
    secret_label,
    tile,
)
from codebreaker.coach.judge import judge_of
from codebreaker.core.facts import Fact, holding
from codebreaker.core.position import Position
from codebreaker.core.route import Route
from codebreaker.core.rules import palette
from codebreaker.core.work import Work
from codebreaker.features.analyse.analysis import MOST_ROWS, Analysis
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, ngettext, number, sentences

_FEWEST_ROWS_DRAWN = 10
_BEST_SHOWN, _CODES_AT_A_TIME = 5, 24


class Exploration(TypedDict):
    best: list[RankedGuess]
    counts: dict[str, list[Bar]]
    """For each colour, how many of the codes left have it in each hole."""
    codes: list[RowView]
    earlier: int | None
    later: int | None
    """Where the lists before and after this one start."""
    total: int
    caption: str


def analysis_view(
    context: Context, analysis: Analysis, at_fault: Sequence[int] | None, actions: list[str]
) -> BoardView:
    position, route, rules = analysis.position, analysis.route, analysis.rules
    rows = [
        row_view(index, *row, Position(rules, analysis.rows[: index + 1], analysis.reveal).count)
        for index, row in enumerate(analysis.rows)
    ]
    if analysis.asking:
        rows.append(row_view(len(rows), analysis.asking, None))
    is_known = position.count == 1
    secret = next(position.codes()) if is_known else covered(rules.pegs, analysis.reveal)
    clear = Question(
        question=_("Clear the board?"), consequence=_("Every row will be removed."), verb=_("Clear")
    )
    remove = Question(
        question=_("Remove this row?"), consequence=_("The other rows stay."), verb=_("Remove")
    )
    sizes = [board_tile(rules)] if route.level else [board_tile(rules), repeats_tile(rules)]
    view = blank_view(context, Route(route.mode, route.subject), _("Analyse"), rules)
    view["board"] |= {
        "size": board_size(rules, max(_FEWEST_ROWS_DRAWN, min(len(rows) + 1, MOST_ROWS))),
        "tiles": [*sizes, tile(_("Rows"), len(analysis.rows))],
        "left": tile(_("Codes left"), position.count),
        "counts_rows": True,
        "secret": secret,
        "secret_label": secret_label(secret),
        "rows": rows,
        "highlight": list(at_fault or ()),
        "input": "answer" if analysis.asking else "code",
        "submit": _("Add row"),
    }
    view["coach"]["pane"] = "explore" if position.count else ""
    questions = dict.fromkeys(("restart", "board", "level"), clear) | {"remove_row": remove}
    return view | {
        "address": str(route),
        "game": str(route),
        "note": _note(analysis, at_fault).parts,
        "actions": actions,
        "questions": questions if rows else {},
    }


def _note(analysis: Analysis, at_fault: Sequence[int] | None) -> Text:
    position = analysis.position
    if analysis.asking:
        return _("What answer did row {row} get?", row=names.row(len(analysis.rows)))
    if at_fault is not None:
        fault = ngettext(
            "No code fits row {rows}.",
            "No code fits rows {rows} together.",
            len(at_fault),
            rows=names.rows(at_fault),
        )
        return sentences(fault, _("Tap an answer to change or remove its row."))
    if position.count == 1:
        return _("Only one code is left: {code}.", code=names.code(next(position.codes())))
    if analysis.rows:
        return sentences(names.codes_left(position.count), _("Fill a row to see how good it is."))
    return _("Enter a guess from any game, and then the answer that it got.")


def exploration(position: Position, first: int) -> Work[Exploration]:
    rules, count = position.rules, position.count
    best = yield from judge_of(position).ranked(_BEST_SHOWN)
    first = first if 0 <= first < count else 0
    counts = {
        colour: [
            bar("", _("{peg} in hole {hole}", peg=names.peg(colour), hole=hole + 1), n)
            for hole, n in enumerate(
                len(position.left & holding(rules, Fact(colour, "in", hole)))
                for hole in range(rules.pegs)
            )
        ]
        for colour in palette(position.rules)
    }
    codes = list(islice(position.codes(), first, first + _CODES_AT_A_TIME))
    return Exploration(
        best=[
            RankedGuess(
                code=code_view(guess),
                verdict=_("{lost} guesses lost", lost=number(lost, 2))
                if round(lost, 2)
                else _("Best"),
                detail=guess_quality.split(position, guess),
            )
            for guess, lost in best
        ],
        counts=counts,
        codes=list(map(code_view, codes)),
        earlier=max(0, first - _CODES_AT_A_TIME) if first else None,
        later=first + len(codes) if first + len(codes) < count else None,
        total=count,
        caption=_(
            "{first} to {last} of {all}", first=first + 1, last=first + len(codes), all=count
        ),
    )
