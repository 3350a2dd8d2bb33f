"""What all modes in which the player guesses have in common. Each overrides what differs."""

from abc import abstractmethod

from codebreaker.game import Game
from codebreaker.modes.base import Context, Mode, Stale, require_turn
from codebreaker.modes.views import COVERED, empty_view, row_view, show_secret, tile
from codebreaker.protocol import Action, HintView, Reply, Settings, Turn, View
from codebreaker.rules import Code, Rules
from codebreaker.store.games import GAME, Finished, end_time, game_name, keep_recent
from codebreaker.store.preferences import read_settings
from codebreaker.store.results import End, Outcome, pack_results, save_result
from codebreaker.words import code_words, counted, spelled
from codebreaker.work import Work, at_once

_MOST_IDLE_GAMES = 30


class GuessingMode(Mode):
    @abstractmethod
    def locate(self, context: Context, route: str) -> str:
        """The route of the very game that `route` asks for."""

    @abstractmethod
    def deal(
        self, context: Context, route: str, last: Game | None, choice: str | None
    ) -> Work[Game]:
        """A new game for `route`, to follow `last`."""

    @abstractmethod
    def title(self, game: Game) -> str: ...

    def decorate(self, context: Context, game: Game, view: View) -> None:
        """Add to the view what is particular to the mode."""

    def result_id(self, game: Game) -> str | None:
        """The id under which the game counts in the stats, if it does."""
        return None

    def counts(self, game: Game) -> bool:
        """Whether the game has gone far enough to enter the stats."""
        return game.has_begun

    def play(self, game: Game, guess: Code) -> Game:
        return game.check(guess)

    def is_current(self, context: Context, game: Game) -> bool:
        """False for a saved game that should be dealt afresh."""
        return True

    def open(self, context: Context, route: str) -> Work[View]:
        route = self.locate(context, route)
        game = context.records.read(game_name(route), GAME)
        if not game or not self.is_current(context, game):
            game = yield from self.deal(context, route, None, None)
            self.begin(context, game)
        return self.view(context, game)

    def check(self, context: Context, at: Turn, code: Code) -> Work[Reply]:
        game = self.play(load_game(context, at), code)
        view = self.save(context, game)
        message = view["rows"][-1]["label"] + "."
        if game.is_over:
            message += f" {view['note']}"
        elif view["settings"]["codes_left"]:
            message += f" {counted(game.position.count, 'code')} left."
        if not game.is_over and game.position.rows_left == 1:
            message += " One row to go."
        return at_once(Reply(view=view, message=message))

    def start_anew(self, context: Context, at: Turn, choice: str | None) -> Work[Reply]:
        last = load_game(context, at)
        game = yield from self.deal(context, last.route, last, choice)
        self.begin(context, game)
        view = self.view(context, game)
        return Reply(view=view, message=f"New game. {view['note']}")

    def begin(self, context: Context, game: Game) -> None:
        """Put `game` in its place, ending any game in progress there, and tidy the records."""
        records = context.records
        last = records.read(game_name(game.route), GAME)
        if last and last.has_begun and not last.is_over:
            self._record(context, last.give_up())
        self._drop_idle_games(context, game.route)
        records.write(game_name(game.route), GAME, game)
        pack_results(records, context.fresh_id)

    def save(self, context: Context, game: Game) -> View:
        """Save a game that has just had a move."""
        context.records.write(game_name(game.route), GAME, game)
        self._record(context, game)
        return self.view(context, game)

    def view(self, context: Context, game: Game) -> View:
        view = _board_view(game, self.title(game), read_settings(context.records))
        if game.has_begun and not game.is_over:
            counts = "It will count as played and not won." if self.result_id(game) else ""
            view["abandon_warning"] = f"You are in the middle of this game. {counts}".strip()
        self.decorate(context, game, view)
        return view

    def _record(self, context: Context, game: Game) -> None:
        if self.counts(game) and (result_id := self.result_id(game)):
            save_result(context.records, result_id, outcome_of(game))
        if game.is_over and (game.played or game.given):
            keep_recent(context.records, Finished(game, end_time(context.records, context.now)))

    def _drop_idle_games(self, context: Context, route: str) -> None:
        """Every day and every link has a record of its own. Those in progress are always kept."""
        records = context.records
        names = records.names(game_name(route.partition("/")[0] + "/"))
        if len(names) > _MOST_IDLE_GAMES:
            games = {name: game for name in names if (game := records.read(name, GAME))}
            idle = [name for name, game in games.items() if game.is_over or not game.has_begun]
            for name in sorted(idle, key=lambda name: games[name].begun)[:-_MOST_IDLE_GAMES]:
                if games[name].begun != context.today.isoformat():
                    records.delete(name, GAME)


def new_game(context: Context, route: str, rules: Rules, secret: Code | None) -> Game:
    return Game(context.fresh_id, route, context.today.isoformat(), rules, secret)


def load_game(context: Context, at: Turn) -> Game:
    """The game that the player was looking at, unless it has moved on."""
    game = context.records.read(game_name(at["route"]), GAME)
    if not game:
        raise Stale
    require_turn(at, game.id, len(game.played))
    return game


def outcome_of(game: Game) -> Outcome:
    end: End = "won" if game.is_won else "lost" if game.is_over else "open"
    reveals = int(game.position.reveal is not None)
    return Outcome(
        game.mode, game.level, game.grade, end, len(game.played), reveals, len(game.hints)
    )


def _board_view(game: Game, title: str, settings: Settings) -> View:
    position, rules, counting = game.position, game.rules, settings["codes_left"]
    view = empty_view(game.route, title, rules, settings)
    view["record"], view["game"], view["turn"] = game_name(game.route), game.id, len(game.played)
    view["level"], view["board"]["devious"] = game.level, game.secret is None
    view["rows"] = [
        row_view(index, *row, before.after(row).count if counting else None)
        for index, (before, row) in enumerate(game.turns())
    ]
    view["tiles"] = [
        tile("Guess", f"{len(position.rows) + (not game.is_over)} of {rules.rows}"),
        tile("Codes left", position.count if counting else "Off"),
    ]
    view["crossed"], view["note"], view["actions"] = game.crossed, _note(game), _actions(game)
    if game.is_over:
        view["input"], view["outcome"] = "none", "won" if game.is_won else "lost"
        show_secret(view, game.solution)
        return view
    if position.reveal:
        hole, colour = position.reveal
        show_secret(view, (COVERED * hole + colour).ljust(rules.pegs, COVERED))
    view["highlight"] = [row for hint in game.fresh_hints[-1:] for row in hint.rows]
    view["hints"] = [
        HintView(sentence=hint.sentence, is_clue=bool(hint.facts), guess=hint.guess)
        for hint in game.hints
        if hint.facts or hint in game.fresh_hints
    ]
    return view


def _note(game: Game) -> str:
    if game.is_won:
        return f"You won in {counted(len(game.played), 'guess')}!"
    if game.is_over:
        how = "You gave up." if game.was_given_up else "You are out of rows."
        which = "The secret was" if game.secret else "A code that fits every answer is"
        return f"{how} {which} {code_words(game.solution)}."
    if game.fresh_hints:
        return game.fresh_hints[-1].sentence
    if game.played:
        return f"{counted(game.position.rows_left, 'row')} to go."
    repeats = "colours may repeat" if game.rules.repeats else "no colour repeats"
    return (
        f"Find the covered code ({repeats}): pick {spelled(game.rules.pegs, 'colour')}, then Check."
    )


def _actions(game: Game) -> list[Action]:
    offered: dict[Action, bool] = {"new": True}
    if game.is_over:
        offered |= {"review": bool(game.position.rows), "send": game.secret is not None}
    else:
        offered |= {"hint": True, "cross": True, "give_up": True}
        offered["reveal"] = game.secret is not None and not game.position.reveal
        offered["suggest"] = bool(game.fresh_hints) and not game.fresh_hints[-1].guess
    return [action for action, on in offered.items() if on]
