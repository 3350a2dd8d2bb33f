"""How the computer thinks: the codes dropping out, and why it made each guess."""

from random import Random
from typing import TypedDict

from codebreaker.app.messages import Chart
from codebreaker.board.messages import RankedGuess, RowView
from codebreaker.board.parts import bar, code_view
from codebreaker.core.codeset import code_at
from codebreaker.core.position import Position
from codebreaker.core.rules import Answer, Code
from codebreaker.core.work import Work
from codebreaker.features.computer.game import ComputerGame
from codebreaker.solver.splitter import Splitter
from codebreaker.solver.strategies import strategy_named
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, ngettext, number, pgettext
from codebreaker.text.opponents import OPPONENTS

_MOST_CODES_DRAWN = 27
_RIVALS, _RIVALS_TRIED = 3, 12


class Thought(TypedDict):
    """Why the computer made one guess."""

    title: str
    rule: str
    compared: list[RankedGuess]
    chart: Chart


class Thinking(TypedDict):
    survived: str
    """A hex digit for each code of the board: one more than the answers it fits, or 0."""
    answers: int
    codes: list[RowView]
    """The same codes, if there are few enough to draw."""
    caption: str
    thoughts: list[Thought]


def thinking(game: ComputerGame) -> Work[Thinking]:
    rules = game.position.rules
    positions = [Position(rules, game.rows[:rows]) for rows in range(len(game.rows) + 1)]
    turns: list[tuple[Code, Answer | None]] = [
        *game.rows,
        *([(game.asking, None)] if game.asking else []),
    ]
    thoughts = []
    for before, (guess, answer) in zip(positions, turns, strict=False):
        if before.count:
            thoughts.append((yield from _thought(game.strategy, before, guess, answer)))
    size = rules.colours**rules.pegs
    # Read in base 16, a mask has a digit for each code, so adding masks counts code by code.
    survived = sum(int(f"{position.left.blocks[0]:b}", 16) for position in positions)
    return Thinking(
        survived=f"{survived:0{size}x}"[::-1],
        answers=len(game.rows),
        codes=[code_view(code_at(rules, i)) for i in range(size)]
        if size <= _MOST_CODES_DRAWN
        else [],
        caption=ngettext(
            "{n} of the {all} codes is left.",
            "{n} of the {all} codes are left.",
            game.position.count,
            all=positions[0].count,
        ),
        thoughts=thoughts,
    )


def _thought(name: str, before: Position, guess: Code, answer: Answer | None) -> Work[Thought]:
    strategy, opponent = strategy_named(name), OPPONENTS[name]
    splitter, index = Splitter(before), len(before.rows)
    ours, rivals = strategy.measure(splitter, guess), {}
    random = Random(before.count)
    ranks = [0, 1, 2, *(random.randrange(before.count) for _try in range(_RIVALS_TRIED))]
    for code in dict.fromkeys(before.left.nth(rank) for rank in ranks):
        theirs = strategy.measure(splitter, code)
        if code != guess and ours is not None and theirs is not None and theirs >= ours:
            rivals[code] = theirs
        yield
    # A strategy's measure is its own, so a guess that it passed over may in truth be better.
    # Those that it clearly beat say most, and one of each figure is enough.
    unlike = {value: code for code, value in reversed(rivals.items())}
    beaten = sorted(
        rivals, key=lambda code: (code not in unlike.values(), rivals[code] == ours, rivals[code])
    )
    compared = [
        (guess, ours),
        *sorted(((code, rivals[code]) for code in beaten[:_RIVALS]), key=lambda each: each[1]),
    ]
    return Thought(
        title=_("Guess {number}", number=index + 1),
        rule=_(opponent.blurb),
        compared=[
            RankedGuess(
                code=code_view(code),
                verdict=pgettext("of a guess", "Played")
                if code == guess
                else _("A tie")
                if value == ours
                else _("Passed over"),
                detail=""
                if value is None
                else _(opponent.measure, value=number(value, 2 if isinstance(value, float) else 0)),
            )
            for code, value in compared
        ],
        chart=_groups_chart(_caption(index, before.groups(guess), answer), before, guess, answer),
    )


def _caption(index: int, groups: dict[Answer, int], answer: Answer | None) -> Text:
    n, values = sum(map(bool, groups.values())), {"row": index + 1, "codes": sum(groups.values())}
    if values["codes"] == 1:
        return _("Only one code was left.")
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


def _groups_chart(caption: str, before: Position, guess: Code, given: Answer | None) -> Chart:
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
