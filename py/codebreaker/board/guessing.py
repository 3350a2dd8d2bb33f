"""The life of a game in which the player guesses. Each such mode overrides what differs."""

from abc import abstractmethod
from dataclasses import replace
from datetime import date
from importlib import import_module
from itertools import islice

from codebreaker.app.messages import Press, Reply, Turn, Unfinished, View
from codebreaker.app.modes import Context, Handler, Stale, full_title, mode_named, require_turn
from codebreaker.board.input import full_code
from codebreaker.board.messages import BoardView, Submit
from codebreaker.board.notes.marking import ModeWithNotes
from codebreaker.board.sentences import after_a_check, objection, row_played, rows_played
from codebreaker.board.view import Description, game_view
from codebreaker.core.game import Game
from codebreaker.core.notes import Notes
from codebreaker.core.route import Route
from codebreaker.core.rules import Code, Refusal, Rules, valid_guess
from codebreaker.core.work import Work, as_work
from codebreaker.progress.credit import NO_CREDIT, Credit
from codebreaker.progress.finishing import record_game
from codebreaker.progress.results import pack_results
from codebreaker.store.drafts import has_play, is_under_way
from codebreaker.store.games import GAME, drop_idle_games, game_name, game_names
from codebreaker.store.merging import Merging
from codebreaker.store.settings import AIDS, Settings
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, reason, sentences

AFRESH = "next"
"""After a route, for a link that must not open on a game that is over."""
_LOADED_LATE = dict.fromkeys(
    ("hint", "take_hint", "suggest", "deductions", "solution"), "codebreaker.board.hints.commands"
) | {"judge": "codebreaker.board.judging", "share": "codebreaker.board.sharing"}
"""Commands whose modules a game starts without."""


class GuessingMode(ModeWithNotes[Game]):
    deals_again: str | None = "new"
    """The action that deals again, if there is one."""
    has_one_game = False
    """Whether it keeps one game under its bare name, and not one for each level."""
    is_the_same_for_everyone = False
    """Whether the game's own route gives anyone the same secret, and so is the link to share."""
    most_listed = 3
    """How many of the mode's saved games the home looks at, from the last."""

    def locate(self, context: Context, route: Route) -> Route:
        """The route of the very game that `route` asks for."""
        return Route(self.name, "" if self.has_one_game else context.level_in(route))

    @abstractmethod
    def deal(self, context: Context, route: Route, last: Game | None) -> Game | Work[Game]:
        """A new game for `route`, to follow `last`."""

    def describe(self, context: Context, game: Game) -> Description:
        return Description(self.title(game))

    def extra_actions(self, game: Game) -> list[str]:
        return []

    def techniques(self, game: Game) -> list[str]:
        """The only ones that its hints may use. Empty for all."""
        return []

    def credit(self, game: Game, today: date) -> Credit:
        """What the game counts for, if it is played today."""
        return NO_CREDIT

    def is_current(self, game: Game, today: date) -> bool:
        """False for a saved game that should be dealt afresh, with the same secret and notes."""
        return True

    def allowed(self, context: Context, game: Game) -> list[str]:
        """A game with given rows is a puzzle in any mode, and nothing may give its code away."""
        is_puzzle = bool(game.given)
        actions = [*filter(None, [self.deals_again]), *self.extra_actions(game)]
        if game.is_over:
            return [*actions, *self._allowed_at_the_end(game)]
        warns = context.settings["warn"] and not context.settings["strict"]
        offers: dict[str, bool] = {
            "reveal": not (is_puzzle or game.secret is None or game.position.reveal),
            "suggest": not is_puzzle and any(not hint.guess for hint in game.fresh_hints[-1:]),
            "inspect": not is_puzzle and bool(warns),
            "take_hint": bool(game.current_hint),
            "share": is_puzzle,
            "undo": bool(game.notes.edits),
            "note": not game.is_win_in_two,
            "cross": not game.is_win_in_two,
        }
        actions += ["check", "hint", "give_up"]
        return actions + [action for action, is_on in offers.items() if is_on]

    def allowed_afterwards(self, game: Game) -> list[str]:
        if not game.position.rows:
            return []
        return ["review", "retry", *(["par"] if game.secret and not game.given else [])]

    def _allowed_at_the_end(self, game: Game) -> list[str]:
        if game.given:
            # A puzzle has no guesses to review, so its solution takes that place.
            return ["solution", "share"]
        has_a_secret = game.secret is not None
        offers: dict[str, bool] = {
            "share": has_a_secret,
            "judge": bool(game.played),
            "deductions": has_a_secret and bool(game.played) and not game.is_won,
        }
        return self.allowed_afterwards(game) + [name for name, is_on in offers.items() if is_on]

    def handler(self, kind: str) -> Handler:
        source = import_module(_LOADED_LATE[kind]) if kind in _LOADED_LATE else self
        on_command: Handler = getattr(source, f"on_{kind}")
        return on_command

    def notes(self, game: Game) -> tuple[Rules, Notes]:
        return game.rules, game.notes

    def save_notes(self, context: Context, game: Game, notes: Notes) -> BoardView:
        return self.save(context, replace(game, notes=notes))

    def merge(self, merging: Merging) -> Work[None] | None:
        # Imported here because a game starts without it.
        from codebreaker.board.merge import merge_games

        return merge_games(merging, self.name)

    def listed(self, context: Context) -> list[str]:
        """The records in which the home looks for games to carry on."""
        return game_names(context.records, self.name)[-self.most_listed :]

    def unfinished(self, context: Context) -> list[Unfinished]:
        games = (context.records.read(each, GAME) for each in reversed(self.listed(context)))
        return [
            Unfinished(
                title=full_title(game),
                detail=rows_played(len(game.played)),
                route=str(game.route),
                last_guess=game.played[-1].guess if game.played else "",
            )
            for game in games
            if game and is_under_way(context.records, game)
        ]

    def load(self, context: Context, at: Turn) -> Game:
        game = context.records.read(game_name(Route.parse(at["route"])), GAME)
        if not game or not self.is_current(game, context.today):
            raise Stale
        require_turn(at, game.id, len(game.played))
        return game

    def open(self, context: Context, route: Route) -> Work[View]:
        game = yield from self.resume(context, route)
        if route.rest == (AFRESH,) and game.is_over and not self.is_the_same_for_everyone:
            self.begin(context, game := (yield from as_work(self.deal(context, game.route, game))))
        return self.view(context, game)

    def resume(self, context: Context, route: Route) -> Work[Game]:
        route = self.locate(context, route)
        game = context.records.read(game_name(route), GAME)
        if not game or not self.is_current(game, context.today):
            fresh = yield from as_work(self.deal(context, route, None))
            # The draft row is tied to the id.
            game = replace(fresh, id=game.id, notes=game.notes) if game else fresh
            self.begin(context, game)
        game = _unless_stranded(context, game)
        if game.has_begun and not game.is_over:
            game = _with_aids(game, context.settings)
            context.records.write(game_name(route), GAME, game)
        return game

    def on_check(self, context: Context, command: Submit, game: Game) -> Work[Reply]:
        guess, settings = valid_guess(game.rules, full_code(command)), context.settings
        if game.given:
            # Imported here because a game starts without it.
            from codebreaker.board.solving import check_answer

            return (yield from check_answer(context, game, guess))
        if settings["strict"] and (refusal := objection(game.position, guess)):
            strict = _("Strict is on in Settings, so it was not played.")
            raise Refusal(sentences(reason(refusal), strict), *refusal.rows)
        is_a_newcomer = not context.records.keys("recent/")
        view = self.save(context, game := game.check(guess))
        said = after_a_check(game, bool(settings["codes_left"]), is_a_newcomer)
        message = view["note"] if game.is_over else said.parts
        return Reply(view=view, aloud=row_played(game.position), message=message)

    def on_inspect(self, context: Context, command: Submit, game: Game) -> Reply:
        """Warn about a full draft row that is not worth playing."""
        code = valid_guess(game.rules, command["code"])
        if refusal := game.repetition(code):
            return Reply(message=reason(refusal).parts, highlight=refusal.rows)
        if refusal := objection(game.position, code):
            warning = sentences(reason(refusal), _("You can still play it."))
            return Reply(message=warning.parts, highlight=refusal.rows)
        return Reply()

    def on_reveal(self, context: Context, command: Press, game: Game) -> Reply:
        hole = context.random_number % game.rules.pegs
        said = _("Hole {hole} is {peg}.", hole=names.hole(hole), peg=names.peg(game.solution[hole]))
        return Reply(view=self.save(context, game.reveal(hole)), message=said.parts)

    def on_give_up(self, context: Context, command: Press, game: Game) -> Reply:
        view = self.save(context, game.give_up())
        return Reply(view=view, message=view["note"])

    def on_new(self, context: Context, command: Press, game: Game) -> Work[Reply]:
        return self.start(context, (yield from as_work(self.deal(context, game.route, game))))

    def start(self, context: Context, game: Game) -> Reply:
        """Begin a game that the player has asked for, and announce it."""
        self.begin(context, game)
        if (stranded := _unless_stranded(context, game)) is not game:
            message = _("Here is the game that you began in an older version.")
            return Reply(view=self.view(context, stranded), message=message.parts)
        view = self.view(context, game)
        return Reply(view=view, message=sentences(_("New game."), Text(view["note"])).parts)

    def begin(self, context: Context, game: Game) -> None:
        """Put `game` in its place, ending any game in progress there, and tidy the records."""
        records = context.records
        last = records.read(game_name(game.route), GAME)
        if last and last.has_begun and not last.is_over:
            self._record(context, last.give_up())
        drop_idle_games(records, game.route.mode, context.today, context.random_number)
        records.write(game_name(game.route), GAME, game)
        pack_results(records, context.fresh_id)

    def save(self, context: Context, game: Game) -> BoardView:
        """Save a game that has just changed."""
        if game.has_begun:
            game = _with_aids(game, context.settings)
        context.records.write(game_name(game.route), GAME, game)
        self._record(context, game)
        return self.view(context, game)

    def _record(self, context: Context, game: Game) -> None:
        credit = self.credit(game, context.today)
        record_game(context.records, game, credit, context.today, context.now)

    def view(self, context: Context, game: Game) -> BoardView:
        description, actions = self.describe(context, game), self.allowed(context, game)
        return game_view(context, game, description, actions, self.credit(game, context.today))


def mode_of(game: Game) -> GuessingMode:
    mode = mode_named(game.route.mode)
    assert isinstance(mode, GuessingMode)
    return mode


def new_game(context: Context, route: Route, rules: Rules, secret: Code | None) -> Game:
    return Game(context.fresh_id, route, context.today.isoformat(), rules, secret)


def _with_aids(game: Game, settings: Settings) -> Game:
    """Settings count as aids if they were on at any time in the game, but tell a puzzle nothing."""
    aids = tuple(aid for aid in AIDS if settings[aid] or aid in game.aids)
    return game if game.given else replace(game, aids=aids)


def _unless_stranded(context: Context, game: Game) -> Game:
    """An untouched game gives way to one that an earlier release had to keep under a spare key."""
    name = game_name(game.route)
    for stranded in islice(context.records.read_every_copy(name, GAME), 1, 2):
        if stranded.is_in_progress and not has_play(context.records, game):
            context.records.promote_spare(name, GAME)
            return stranded
    return game
