"""What the player sees at each stage of a game against the computer."""

from codebreaker.duel import Duel
from codebreaker.modes.views import empty_view, groups_chart, row_view, show_secret, tile
from codebreaker.position import Position
from codebreaker.protocol import Choice, Option, Settings, View
from codebreaker.rules import COLOUR_NAMES, Answer, Code, palette, score
from codebreaker.store.duels import duel_name
from codebreaker.words import answer_words, code_words, counted, listed, spelled

OPPONENTS = [
    Option(
        value="simple",
        label="Steady",
        detail="Opens with pairs, then plays the first code that fits.",
    ),
    Option(value="knuth", label="Careful", detail="Makes the worst answer as useful as it can."),
    Option(value="best", label="Expert", detail="Looks ahead, for the fewest guesses on average."),
]


def duel_view(duel: Duel, settings: Settings) -> View:
    position = duel.position
    view = empty_view(f"computer/{duel.level}", "Computer", position.rules, settings)
    view["record"], view["game"], view["turn"] = duel_name(duel.level), duel.id, duel.turn
    view["level"], view["input"], view["actions"] = duel.level, "none", ["new"]
    view["mendable"], view["drafts_secret"] = duel.keeping == "head", True
    if duel.is_in_progress:
        view["abandon_warning"] = "The computer is in the middle of this game."
    _show_rows(duel, view)
    view["tiles"] = [
        tile("Guess", f"{len(view['rows'])} of {position.rules.rows}"),
        tile("Codes left", position.count),
        tile("Opponent", next(o["label"] for o in OPPONENTS if o["value"] == duel.strategy)),
    ]
    if duel.secret:
        show_secret(view, duel.secret)

    if duel.keeping == "undecided":
        _show_setup(duel, view)
    elif duel.is_contradictory:
        _show_contradiction(duel, view)
    elif duel.is_over:
        _show_end(duel, view)
    elif duel.asking:
        view["input"] = "answer"
        view["note"] = (
            f"{counted(position.count, 'code')} left. Guess {len(duel.rows) + 1} is "
            f"{code_words(duel.asking)}. How many are exact, and how many partial?"
        )
    elif duel.secret and duel.rows:
        view["actions"].append("next_guess")
        view["note"] = f"{view['rows'][-1]['label']}. {counted(position.count, 'code')} left."
    else:
        view["input"], view["submit"] = "code", "Start"
        view["note"] = "Set your code. The computer sees only the answers to its guesses."
    return view


def _show_rows(duel: Duel, view: View) -> None:
    turns: list[tuple[Code, Answer | None]] = [*duel.rows]
    if duel.asking:
        turns.append((duel.asking, None))
    for index, (guess, answer) in enumerate(turns):
        before = Position(duel.position.rules, duel.rows[:index])
        groups = before.groups(guess)
        view["rows"].append(row_view(index, guess, answer, groups[answer] if answer else None))
        if before.count > 1:
            caption = (
                f"Guess {index + 1} splits {before.count:,} codes into "
                f"{counted(sum(map(bool, groups.values())), 'group')}"
            )
            if answer:
                caption += f", leaving {groups[answer]:,}"
            view["charts"].insert(0, groups_chart(caption, before, guess, answer))


def _show_setup(duel: Duel, view: View) -> None:
    rules = duel.position.rules
    view["actions"] = ["keep_in_head", "set_on_board"]
    view["choice"] = Choice(label="Opponent", chosen=duel.strategy, options=OPPONENTS)
    colours = listed(COLOUR_NAMES[colour] for colour in palette(rules))
    repeats = "Colours may repeat." if rules.repeats else "No colour may repeat."
    view["note"] = f"Think of a code of {spelled(rules.pegs, 'peg')}, from {colours}. {repeats}"


def _show_contradiction(duel: Duel, view: View) -> None:
    view["input"], view["submit"], view["charts"] = "code", "Find the slip", []
    view["note"] = (
        "No code fits all these answers. Pick an answer to mend it, "
        "or enter your code to find the wrong row."
    )
    if duel.secret:
        view["highlight"] = wrong = duel.position.rows_against(duel.secret)
        view["actions"].append("mend")
        view["note"] = " ".join(
            f"Row {index + 1} should be {answer_words(score(guess, duel.secret))}, "
            f"not {answer_words(answer)}."
            for index, (guess, answer) in enumerate(duel.rows)
            if index in wrong
        )


def _show_end(duel: Duel, view: View) -> None:
    if duel.is_solved:
        secret = duel.rows[-1].guess
        show_secret(view, secret)
        view["outcome"] = "won"
        view["actions"] += ["review", "send"]
        view["note"] = (
            f"The computer found your code in {counted(len(duel.rows), 'guess')}: "
            f"{code_words(secret)}."
        )
    else:
        view["outcome"], view["note"] = "lost", "The computer is out of rows. Your code held!"
