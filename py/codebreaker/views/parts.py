"""The parts of a view that modes share."""

from codebreaker.core.position import Position
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Answer, Code, Reveal, Rules
from codebreaker.protocol import Bar, Board, Chart, Question, RowView, Settings, Tile, View
from codebreaker.text import names
from codebreaker.text.catalogue import _, number, series
from codebreaker.text.game import meaning, peg_marks, row_label

COVERED = "0"


def blank_view(route: Route, title: str, rules: Rules, settings: Settings) -> View:
    """A bare board that takes a code."""
    return View(
        route=str(route),
        address=str(route),
        mode=route.mode,
        screen="board",
        record="",
        game="",
        turn=0,
        title=title,
        level=route.level,
        level_routes={level: str(Route(route.mode, level)) for level in LEVELS},
        board=board(rules),
        tiles=[],
        secret=COVERED * rules.pegs,
        secret_label=secret_label(COVERED),
        rows=[],
        input="code",
        submit=_("Check"),
        drafts_secret=False,
        outcome="",
        note=[],
        highlight=[],
        actions=[],
        go_on="",
        ending=[],
        counts_down=False,
        pane="",
        small_boards=None,
        spent=[],
        questions={},
        crossed="",
        notes=None,
        hint=None,
        clues=[],
        suggestion="",
        links=[],
        choice=None,
        settings=settings,
    )


def board(rules: Rules, rows: int = 0, devious: bool = False) -> Board:
    pegs, colours, repeats = rules.pegs, rules.colours, rules.repeats
    return Board(
        pegs=pegs, colours=colours, repeats=repeats, rows=rows or rules.rows, devious=devious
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
        "control": "board"
    }


def repeats_tile(rules: Rules) -> Tile:
    return tile(_("Repeats"), _("Yes") if rules.repeats else _("No"))


def guess_tile(guess: int, rules: Rules) -> Tile:
    return tile(_("Guess"), _("{guess} of {rows}", guess=guess, rows=rules.rows))


def abandon_question(consequence: str) -> Question:
    return Question(question=_("Abandon this game?"), consequence=consequence, verb=_("Abandon"))


def bar(label: str, name: str, value: float, decimals: int = 0, marked: bool = False) -> Bar:
    shown = number(value, decimals)
    spoken = _("{name}: {value}", name=name, value=shown)
    return Bar(label=label, spoken=spoken, value=value, shown=shown, marked=marked)


def groups_chart(caption: str, before: Position, guess: Code, given: Answer | None) -> Chart:
    """A bar for each answer that `guess` could get, with the one it did get marked."""
    bars = []
    for answer, size in before.groups(guess).items():
        name = names.answer(answer)
        if answer == given:
            name = _("{answer} (the answer given)", answer=name)
        if size or answer == given:
            label = f"{answer.exact} {answer.partial}"
            bars.append(bar(label, name, size, marked=answer == given))
    return Chart(caption=caption, bars=bars)
