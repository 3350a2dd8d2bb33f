"""Play a pupil's strategy against every secret.

Games share their first rows, so asking once for each position is far quicker than playing game by
game. But that is fair only to a strategy whose guess depends on nothing but the position. A sample
of whole games checks that, and if one goes otherwise, every game is played from its first guess.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager, redirect_stdout
from functools import lru_cache
from io import StringIO
from random import Random
from typing import NamedTuple, TypeAlias

from codebreaker.core.codeset import fitting
from codebreaker.core.rules import Answer, Code, Row, palette
from codebreaker.school.helpers import Helpers, Pair
from codebreaker.school.mistake import Mistake
from codebreaker.school.prose import as_program, written
from codebreaker.text.catalogue import _

Rows: TypeAlias = tuple[tuple[Code, Pair], ...]
Guesses: TypeAlias = tuple[Code, ...]
"""One game. Its last guess is the secret."""

# The longest games reach the positions that a random sample would most likely miss.
_RANDOM_GAMES_SAMPLED, _LONGEST_GAMES_SAMPLED = 9, 3
_POSITIONS_KEPT = 256


class Asked(NamedTuple):
    rows: Rows
    left: list[Code]


class NoGuess(Mistake):
    pass


class Audience:
    """Whoever watches the games. This one is a terminal; the lab's own draws the progress."""

    def look_at(self, asked: Asked) -> None:
        """The position that the strategy is about to be given."""

    def show_progress(self, share: float) -> None:
        """Of the secrets, how many have been found."""

    def say_why_slow(self, reason: str) -> None:
        print(reason, flush=True)

    def quietly(self) -> AbstractContextManager[object]:
        """Hides what the strategy prints in a game that is only a check."""
        return redirect_stdout(StringIO())


class Tournament:
    def __init__(self, choose: Callable[..., object], helpers: Helpers, audience: Audience) -> None:
        self._choose, self._helpers, self._audience = choose, helpers, audience
        self._rules, self._secrets = helpers.rules, list(fitting(helpers.rules))
        self._last_asked = Asked((), self._secrets)
        self._is_game_by_game = False
        self.codes_left = lru_cache(_POSITIONS_KEPT)(self._codes_left)

    def play(self) -> list[Guesses]:
        if games := self._quick_games():
            return games
        self._is_game_by_game = True
        self._audience.say_why_slow(
            _(
                "Your strategy remembers something or uses chance, so each game is played from "
                "its first guess. That is slower."
            )
        )
        games = []
        for secret in self._secrets:
            self._audience.show_progress(len(games) / len(self._secrets))
            games.append(self._whole_game(secret))
        return games

    def choices_in(self, games: list[Guesses]) -> set[tuple[Rows, Code]]:
        """Each position that the games reached, with each guess that was made there."""
        choices = set()
        for game in games:
            rows = tuple((guess, self._helpers.score(guess, game[-1])) for guess in game)
            choices |= {(rows[:index], guess) for index, guess in enumerate(game)}
        return choices

    def remark_on_chance(self, games: list[Guesses]) -> str:
        """Empty unless the strategy made different guesses in one position."""
        choices = self.choices_in(games) if self._is_game_by_game else set()
        if len(choices) == len({rows for rows, _guess in choices}):
            return ""
        return _(
            "It made different guesses in the same position, so it looks random: "
            "unless it sets a seed, its total will vary from run to run."
        )

    def _quick_games(self) -> list[Guesses] | None:
        """None if whole games go otherwise."""
        try:
            games = self._ask_each_position_once()
        except Exception:
            # A fault of the program's own will show again in a whole game that gets there.
            self._check_game(self._last_asked.left[0])
            return None
        sample = sorted(games, key=len)[-_LONGEST_GAMES_SAMPLED:]
        sample += Random(0).sample(games, min(len(games), _RANDOM_GAMES_SAMPLED))
        return games if all(self._check_game(game[-1]) == game for game in sample) else None

    def _ask_each_position_once(self) -> list[Guesses]:
        games: list[Guesses] = []
        positions = [Asked((), self._secrets)]
        while positions:
            self._audience.show_progress(len(games) / len(self._secrets))
            rows, left = asked = positions.pop()
            guess = self._ask(asked)
            for answer, group in self._helpers.groups(guess, left).items():
                if answer == (self._rules.pegs, 0):
                    games.append((*(played for played, _answer in rows), guess))
                else:
                    positions.append(Asked((*rows, (guess, answer)), group))
        return games

    def _check_game(self, secret: Code) -> Guesses:
        with self._audience.quietly():
            return self._whole_game(secret)

    def _whole_game(self, secret: Code) -> Guesses:
        rows: Rows = ()
        while (guess := self._ask(Asked(rows, self.codes_left(rows)))) != secret:
            rows += ((guess, self._helpers.score(guess, secret)),)
        return (*(played for played, _answer in rows), secret)

    def _ask(self, asked: Asked) -> Code:
        rows, left = self._last_asked = asked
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
