from collections.abc import Callable, Iterator

from codebreaker.core.position import Position
from codebreaker.core.rules import Code, valid_rows
from codebreaker.core.work import finish
from codebreaker.school.cases import pegs, value
from codebreaker.school.checks.diagnosis import Slip, mistake_in_the_call, slip_that_fits
from codebreaker.school.checks.strategy import Choices, choices_made, is_off_normal, wrong_at
from codebreaker.school.helpers import Helpers
from codebreaker.school.messages import CaseLine
from codebreaker.school.mistake import Mistake
from codebreaker.school.sandbox.checking import Checking, NotWritten
from codebreaker.school.tournament import Asked
from codebreaker.solver.minimax import smallest_largest_group
from codebreaker.solver.splitter import Splitter
from codebreaker.text.catalogue import N_, _

_MOST_DRAWN = 4


def check(checking: Checking) -> Iterator[str]:
    if is_off_normal(checking):
        return
    try:
        _require_largest_group(checking)
    except NotWritten:
        beatable = _require_minimax(checking)
        yield ""
    except Exception as fault:
        # A right `choose` is the whole task, however it measures its groups.
        case = checking.case
        try:
            beatable = _require_minimax(checking)
        except Exception:
            checking.case, checking.games, checking.remark = case, [], ""
            raise fault from None
        yield ""
    else:
        yield _("It finds the largest group.")
        beatable = _require_minimax(checking)
    total = checking.total
    if not beatable:
        yield ""
        yield _(
            "Minimax over every code is Knuth’s method. Yours took {total} guesses.", total=total
        )
        return
    yield _("That is minimax among the codes left. It took {total} guesses.", total=total)
    asked, guess = beatable[0]
    better = _best_of_all(checking.helpers, asked)
    advice = _compared(checking.helpers, asked, guess, better)
    raise wrong_at(checking, asked, Mistake(_("One step further"), advice), better, guess)


def _sizes(helpers: Helpers, guess: Code, left: list[Code]) -> list[int]:
    return list(map(len, helpers.groups(guess, left).values()))


def _best_of_all(helpers: Helpers, asked: Asked) -> Code:
    position = Position(helpers.rules, valid_rows(helpers.rules, asked.rows))
    return finish(smallest_largest_group(Splitter(position)))[0]


def _compared(helpers: Helpers, asked: Asked, guess: Code, better: Code) -> str:
    largest, least = (max(_sizes(helpers, each, asked.left)) for each in (guess, better))
    return _(
        "Here your guess’s largest group is {largest}, and it could be {least}.",
        largest=largest,
        least=least,
    )


def _require_minimax(checking: Checking) -> Choices:
    """Among the codes left. Returns the choices that some other code would have beaten."""
    helpers, choices, beatable = checking.helpers, choices_made(checking), []
    for done, (asked, guess) in enumerate(choices):
        checking.show_progress(done / len(choices))
        largest = _measure(helpers, asked)
        if largest(guess) == 1 or largest(guess) == largest(_best_of_all(helpers, asked)):
            continue
        if largest(guess) > largest(better := min(asked.left, key=largest)):
            mistake = Mistake(_name(helpers, choices), _compared(helpers, asked, guess, better))
            raise wrong_at(checking, asked, mistake, better, guess)
        beatable.append((asked, guess))
    return beatable


def _measure(helpers: Helpers, asked: Asked) -> Callable[[Code], int]:
    return lambda guess: max(_sizes(helpers, guess, asked.left))


def _name(helpers: Helpers, choices: Choices) -> str:
    later = [(asked, guess) for asked, guess in choices if asked.rows]
    if all(guess == asked.left[0] for asked, guess in later):
        return _("It always takes the first code")
    if all(guess == asked.left[-1] for asked, guess in later):
        return _("It always takes the last code")
    measured = ((_measure(helpers, asked), asked.left, guess) for asked, guess in later)
    if all(largest(guess) == max(map(largest, left)) for largest, left, guess in measured):
        return _("It takes the worst guess")
    return _("A better guess is missed")


def _require_largest_group(checking: Checking) -> None:
    helpers = checking.helpers

    def draw(guess: Code, left: list[Code]) -> list[CaseLine]:
        codes = [pegs(_("Code"), code, helpers.score(guess, code)) for code in left[:_MOST_DRAWN]]
        return [pegs(_("Guess"), guess), *codes]

    largest_group = checking.function("largest_group(guess, left)", draw)
    few = [["3333", "1111", "2222", "1122"], ["1111", "2222", "1212"], ["1111", "1112", "1121"]]
    lists = [*few, *(list(helpers.codes[::stride]) for stride in (97, 31, 7))]
    cases = [(guess, left) for left in lists for guess in ("1122", "1234", "6665")]
    results = largest_group.results(cases)
    for case, got in zip(cases, results, strict=True):
        if got != (expected := max(_sizes(helpers, *case))):
            mistake = (
                mistake_in_the_call(largest_group, case, got)
                or slip_that_fits(_slips(helpers), cases, results)
                or Mistake(
                    _("The size is wrong here"), _("Codes with the same answer are a group.")
                )
            )
            raise checking.fail(mistake, value(_("Expected"), expected), value(_("Got"), got))


def _slips(helpers: Helpers) -> list[Slip]:
    def of_sizes(pick: Callable[[list[int]], int]) -> Callable[..., int]:
        return lambda guess, left: pick(_sizes(helpers, guess, left))

    return [
        Slip(
            N_("The size is always 0"),
            N_("When `len(group)` is more than `largest`, set `largest` to it."),
            [lambda guess, left: 0],
        ),
        Slip(
            N_("It counts the groups"),
            N_(
                "Return how many codes are in the largest group, and not how many groups there are."
            ),
            [of_sizes(len)],
        ),
        Slip(
            N_("It finds the smallest group"),
            N_("The worst case is the largest group."),
            [of_sizes(min)],
        ),
        Slip(
            N_("Only the last group counts"),
            N_("Change `largest` only under an `if`, when a group is larger."),
            [of_sizes(lambda sizes: sizes[-1])],
        ),
        Slip(
            N_("The groups are added up"),
            N_("Keep only the size of the largest."),
            [of_sizes(sum)],
        ),
        Slip(
            N_("It starts from every code"),
            N_("Split the codes in `left`, and not all of `CODES`."),
            [lambda guess, left: max(_sizes(helpers, guess, list(helpers.codes)))],
        ),
    ]
