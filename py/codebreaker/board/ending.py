"""What is shown when a game is over."""

from collections import Counter
from collections.abc import Iterator

from codebreaker.board.messages import Ending
from codebreaker.board.notes.sentences import phrases
from codebreaker.board.parts import wins_chart
from codebreaker.board.sentences import aids_used, the_secret_was, victory
from codebreaker.coach.difficulty import weight
from codebreaker.core.facts import Fact, absent, forces
from codebreaker.core.game import Game
from codebreaker.progress.credit import Credit
from codebreaker.progress.milestones import earned_by
from codebreaker.progress.results import Outcome, Results
from codebreaker.store.records import Records
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, all_of, ngettext

_TECHNIQUES_NAMED = 2


def ending(records: Records, game: Game, credit: Credit, more: str) -> Ending:
    milestones = (_("Milestone: {title}", title=_(each)) for each in earned_by(records, game))
    more = " · ".join(filter(None, [more, *milestones]))
    shown = Ending(
        title=_title(game),
        help=_help(game),
        is_a_miss=not game.is_won,
        lines=[],
        chart=None,
        curve=None,
        more=more,
    )
    if game.given:
        shown["lines"] = [line.parts for line in _about_a_puzzle(game)]
    elif not game.is_won:
        known = [what_could_be_known(game)] if game.played else []
        shown["lines"] = [line.parts for line in (the_secret_was(game), *known)]
    elif credit.total:
        _compare_with_its_total(shown, Results(records), game, credit)
    return shown


def _about_a_puzzle(game: Game) -> Iterator[Text]:
    if not game.is_won and game.tries:
        yield ngettext("You gave up after {n} try.", "You gave up after {n} tries.", game.tries)
    if game.is_win_in_two:
        yield _("It needed a guess that each code answers differently.")
        return
    if not game.is_won:
        yield the_secret_was(game)
    if game.needs:
        # Imported here because only a puzzle's ending needs the coach's many sentences.
        from codebreaker.board.hints.steps import technique_name

        hardest = sorted(game.needs, key=weight)[-_TECHNIQUES_NAMED:]
        named = all_of(_("“{name}”", name=technique_name(each)) for each in hardest)
        yield _("Its solution needs {techniques}.", techniques=named)


def _compare_with_its_total(shown: Ending, results: Results, game: Game, credit: Credit) -> None:
    """The chart is the one that Stats has for the same total."""
    own = results.get(credit.attempt or game.id)
    if not own or (own.mode, own.end) != (credit.total, "won"):
        return
    wins = results.wins_by_length(own.mode, own.level)
    board = names.board(game.rules)
    if any(_is_a_win_elsewhere(each, own) for each in +results.counts):
        board = _("{board} ({mode})", board=board, mode=_(credit.title))
    if others := wins - Counter([own.guesses]):
        shown["lines"] = [_against_other_wins(own.guesses, board, others).parts]
        shown["chart"] = wins_chart(_("Wins, by number of guesses"), wins, game.rules, own.guesses)
    else:
        shown["lines"] = [_("Your first win on {level}!", level=board).parts]


def _is_a_win_elsewhere(other: Outcome, own: Outcome) -> bool:
    return other.mode != own.mode and (other.level, other.grade, other.end) == (
        own.level,
        "",
        "won",
    )


def _title(game: Game) -> str:
    if game.is_won:
        return victory(game)
    return _("Game over") if game.was_given_up else _("Out of rows")


def _help(game: Game) -> str:
    if game.is_replay:
        return _("Replay")
    if game.given and game.is_won:
        # A solved puzzle's title has said so already.
        return ""
    aids = aids_used(game)
    return _("Help: {aids}", aids=all_of(aids)) if aids else _("No help")


def _against_other_wins(guesses: int, board: str, others: Counter[int]) -> Text:
    best, slower = min(others), sum(games for length, games in others.items() if length > guesses)
    if guesses < best:
        return _("Quicker than all your other wins on {board}!", board=board)
    if guesses == best:
        return _("As quick as your best win on {board}.", board=board)
    if slower:
        return _(
            "Quicker than {some} of your {all} other wins on {board}.",
            board=board,
            some=slower,
            all=others.total(),
        )
    return ngettext(
        "Your best win on {board} took {n} guess.",
        "Your best win on {board} took {n} guesses.",
        best,
        board=board,
    )


def what_could_be_known(game: Game) -> Text:
    """The secret itself, or else the earliest fact that the last guess went against."""
    # The last row's answer came too late to use, unless the player then gave up.
    turns = game.turns() if game.was_given_up else game.turns()[:-1]
    positions = [before.after(row) for before, row in turns]
    for position in positions:
        if position.count == 1:
            row = names.row(len(position.rows) - 1)
            return _("After row {row}, only one code was left.", row=row)
    broken = _facts_broken_by_the_last_guess(game)
    for position in positions[: len(game.position.rows) - 1]:
        if fact := next((each for each in broken if forces(position.left, each)), None):
            return _(
                "After row {row}, you could have known that the secret has {fact}.",
                row=names.row(len(position.rows) - 1),
                fact=phrases(game.rules, [fact])[0],
            )
    return ngettext(
        "You had narrowed it down to {n} code.",
        "You had narrowed it down to {n} codes.",
        game.position.count,
    )


def _facts_broken_by_the_last_guess(game: Game) -> list[Fact]:
    """Those that the rows before it proved, the plainest first."""
    (before, (guess, _answer)), secret = game.turns()[-1], game.solution
    wrong = [hole for hole, colour in enumerate(guess) if colour != secret[hole]]
    facts = [
        *(absent(guess[hole]) for hole in wrong),
        *(Fact(secret[hole], "in", hole) for hole in wrong),
        *(Fact(guess[hole], "not in", hole) for hole in wrong),
    ]
    return [fact for fact in facts if forces(before.left, fact)]
