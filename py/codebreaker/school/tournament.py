"""Play a pupil's strategy against every secret.

Games share their first rows, so asking once for each position is far quicker than playing game by
game. That is right only for a strategy that keeps nothing between calls. Any other plays every game
from its first guess.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from codebreaker.core.codeset import fitting
from codebreaker.core.rules import Answer, Code, Row, palette
from codebreaker.school.helpers import Helpers, Pair
from codebreaker.school.memory import Memory
from codebreaker.school.mistake import Mistake
from codebreaker.school.prose import as_program, written
from codebreaker.text.catalogue import _

Rows: TypeAlias = tuple[tuple[Code, Pair], ...]
Guesses: TypeAlias = tuple[Code, ...]
"""One game. Its last guess is the secret."""

Choose: TypeAlias = Callable[..., object]

_POSITIONS_KEPT = 256


class Asked(NamedTuple):
    rows: Rows
    left: list[Code]


class NoGuess(Mistake):
    pass


class Audience:
    """Whoever watches the games. This one is a terminal; the lab's own draws the progress."""

    steady_modules: tuple[str, ...] = ()
    """Those that `look_at` makes give the same results whenever the position is the same."""
    load_afresh: Callable[[], Choose] | None = None

    def look_at(self, asked: Asked) -> None:
        """The position that the strategy is about to be given."""

    def show_progress(self, share: float) -> None:
        """Of the secrets, how many have been found."""

    def say_why_slow(self, reason: str) -> None:
        print(reason, flush=True)


class Tournament:
    def __init__(self, choose: Choose, helpers: Helpers, audience: Audience) -> None:
        self._choose, self._helpers, self._audience = choose, helpers, audience
        self._rules, self._secrets = helpers.rules, list(fitting(helpers.rules))
        self.memory = Memory(choose, audience.steady_modules)
        self.codes_left = lru_cache(_POSITIONS_KEPT)(self._codes_left)

    def play(self) -> list[Guesses]:
        if games := self._ask_each_position_once():
            return games
        self._audience.say_why_slow(
            _(
                "Your strategy may remember something or use chance, so each game is played from "
                "its first guess. That is slower."
            )
        )
        if not (load_afresh := self._audience.load_afresh):
            return list(self._every_game())
        self._choose = load_afresh()
        # One game must not change the next, or the total would depend on the order of the secrets.
        return _while_one_tree(self._helpers, self._every_game()) or list(
            self._every_game(load_afresh)
        )

    def _ask_each_position_once(self) -> list[Guesses] | None:
        """None as soon as the strategy may have kept something."""
        games: list[Guesses] = []
        positions = [Asked((), self._secrets)]
        while positions and self.memory.has_kept_nothing:
            self._audience.show_progress(len(games) / len(self._secrets))
            rows, left = asked = positions.pop()
            guess = self._ask(asked)
            for answer, group in self._helpers.groups(guess, left).items():
                if answer == (self._rules.pegs, 0):
                    games.append((*(played for played, _answer in rows), guess))
                else:
                    positions.append(Asked((*rows, (guess, answer)), group))
        return games if self.memory.has_kept_nothing else None

    def _every_game(self, load_afresh: Callable[[], Choose] | None = None) -> Iterator[Guesses]:
        for played, secret in enumerate(self._secrets):
            self._audience.show_progress(played / len(self._secrets))
            if load_afresh:
                self._choose = load_afresh()
            yield self._whole_game(secret)

    def _whole_game(self, secret: Code) -> Guesses:
        rows: Rows = ()
        while (guess := self._ask(Asked(rows, self.codes_left(rows)))) != secret:
            rows += ((guess, self._helpers.score(guess, secret)),)
        return (*(played for played, _answer in rows), secret)

    def _ask(self, asked: Asked) -> Code:
        rows, left = asked
        self._audience.look_at(asked)
        if len(rows) == self._rules.rows:
            advice = _(
                "Your strategy ran out of rows here, with the secret {code} still to find.",
                code=left[0],
            )
            raise Mistake(_("Too many guesses"), advice)
        played = [guess for guess, _answer in rows]
        return legal_guess(self._helpers, self._choose(list(rows), list(left)), played)

    def _codes_left(self, rows: Rows) -> list[Code]:
        if not rows:
            return self._secrets
        return list(fitting(self._rules, tuple(Row(g, Answer(*answer)) for g, answer in rows)))


def choices_in(helpers: Helpers, game: Guesses) -> list[tuple[Rows, Code]]:
    """Each position that the game reached, with the guess that was made there."""
    rows = tuple((guess, helpers.score(guess, game[-1])) for guess in game)
    return [(rows[:index], guess) for index, guess in enumerate(game)]


def _while_one_tree(helpers: Helpers, games: Iterable[Guesses]) -> list[Guesses] | None:
    """None as soon as two games make different guesses in one position."""
    made: dict[Rows, Code] = {}
    played = []
    for game in games:
        if any(made.setdefault(rows, guess) != guess for rows, guess in choices_in(helpers, game)):
            return None
        played.append(game)
    return played


def is_one_tree(helpers: Helpers, games: list[Guesses]) -> bool:
    """One legal game for each secret, and the same guess whenever the rows so far are the same."""
    codes = set(helpers.codes)
    if sorted(game[-1:] for game in games) != [(code,) for code in fitting(helpers.rules)]:
        return False
    if not all(len(codes.intersection(game)) == len(game) <= helpers.rules.rows for game in games):
        return False
    return bool(_while_one_tree(helpers, games))


def legal_guess(helpers: Helpers, guess: object, played: list[Code]) -> Code:
    got = as_program(written(guess))
    if guess is None or guess is Ellipsis:
        advice = _("Here `choose` returned {value}. It must return a guess.", value=got)
        raise NoGuess(_("No guess"), advice)
    if not isinstance(guess, str):
        is_a_list_of_codes = isinstance(guess, list) and guess and guess[0] in helpers.codes
        raise Mistake(
            _("A list, not a code") if is_a_list_of_codes else _("Not a code"),
            _(
                "Here `choose` returned {value}. It must return a code in quotes, such as {code}.",
                value=got,
                code=as_program(f'"{helpers.codes[1]}"'),
            ),
        )
    if len(guess) != helpers.rules.pegs or guess.strip(palette(helpers.rules)):
        advice = _(
            "Here `choose` returned {value}, but this board has {pegs} pegs and {colours} colours.",
            value=got,
            pegs=helpers.rules.pegs,
            colours=helpers.rules.colours,
        )
        raise Mistake(_("Not a code"), advice)
    if guess in played:
        advice = _(
            "Here `choose` played {code} again. It is already in row {row}.",
            code=got,
            row=played.index(guess) + 1,
        )
        raise Mistake(_("The same guess twice"), advice)
    return guess
