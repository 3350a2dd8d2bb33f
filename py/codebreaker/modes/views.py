"""The parts of a view that modes share."""

from codebreaker.position import Position
from codebreaker.protocol import Bar, Board, Chart, RowView, Settings, Tile, View
from codebreaker.rules import COLOUR_NAMES, LEVELS, Answer, Code, Rules
from codebreaker.words import answer_words, code_words

COVERED = "0"


def empty_view(route: str, title: str, rules: Rules, settings: Settings) -> View:
    """A bare board that takes a code; a mode fills in the rest."""
    return View(
        route=route,
        address=route,
        record="",
        game="",
        turn=0,
        title=title,
        level="",
        level_routes={level: f"{route.partition('/')[0]}/{level}" for level in LEVELS},
        board=Board(
            pegs=rules.pegs,
            colours=rules.colours,
            repeats=rules.repeats,
            rows=rules.rows,
            devious=False,
        ),
        tiles=[],
        secret=COVERED * rules.pegs,
        secret_label="Secret: covered",
        rows=[],
        input="code",
        submit="Check",
        drafts_secret=False,
        mendable=False,
        outcome="",
        note="",
        highlight=[],
        actions=[],
        abandon_warning="",
        crossed="",
        hints=[],
        links=[],
        choice=None,
        charts=[],
        settings=settings,
    )


def show_secret(view: View, pegs: str) -> None:
    """Uncover the pegs that are not `COVERED`."""
    view["secret"] = pegs
    view["secret_label"] = "Secret: " + ", ".join(COLOUR_NAMES.get(p, "covered") for p in pegs)


def row_view(index: int, guess: Code, answer: Answer | None, left: int | None = None) -> RowView:
    scored = answer_words(answer) if answer else "Waiting for your answer"
    return RowView(
        guess=guess,
        answer=list(answer) if answer else None,
        label=f"Row {index + 1}: {code_words(guess)}. {scored}",
        left="" if left is None else f"{left:,}",
    )


def code_view(code: Code) -> RowView:
    return RowView(guess=code, answer=None, label=code_words(code), left="")


def tile(label: str, value: int | str) -> Tile:
    return Tile(label=label, value=f"{value:,}" if isinstance(value, int) else value)


def groups_chart(caption: str, before: Position, guess: Code, given: Answer | None) -> Chart:
    """A bar for each answer that `guess` could get, with the one it did get marked."""
    bars = [
        Bar(
            label=f"{answer.exact}\n{answer.partial}",
            spoken=answer_words(answer) + " (the answer given)" * (answer == given),
            value=size,
            marked=answer == given,
        )
        for answer, size in before.groups(guess).items()
        if size or answer == given
    ]
    return Chart(caption=caption, axis="exact\npartial", bars=bars)
