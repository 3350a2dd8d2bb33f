"""What all modes in which the player guesses have in common. Each overrides what differs."""

from abc import abstractmethod
from datetime import date

from codebreaker.game import Game
from codebreaker.modes.base import Context, Mode, Stale, require_turn
from codebreaker.modes.views import COVERED, empty_view, row_view, show_secret, tile
from codebreaker.protocol import Action, HintView, Reply, Settings, Turn, View
from codebreaker.rules import Code, Rules
from codebreaker.store.games import GAME, file_finished, game_name
from codebreaker.store.preferences import read_settings
from codebreaker.store.records import SPARE
from codebreaker.store.results import End, Outcome, pack_results, save_result
from codebreaker.words import code_words, counted, spelled
from codebreaker.work import Work, at_once

_GAMES_LEFT_ALONE, _GAMES_LOOKED_AT = 30, 6
_DAYS_KEPT_FINISHED, _DAYS_KEPT_UNTOUCHED = 366, 1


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

    def is_counted(self, game: Game, today: date) -> bool:
        """Whether what happens in the game today belongs in the stats."""
        return False

    def has_entered(self, game: Game) -> bool:
        """Whether the game has gone far enough to enter the stats."""
        return game.has_begun

    def play(self, game: Game, guess: Code) -> Game:
        return game.check(guess)

    def is_current(self, game: Game, today: date) -> bool:
        """False for a saved game that should be dealt afresh."""
        return True

    def with_aids(self, game: Game, settings: Settings) -> Game:
        """`game`, noting the settings that are helping with it, in a mode that reports them."""
        return game

    def load(self, context: Context, at: Turn) -> Game:
        """The game that the player was looking at, unless it has moved on."""
        game = context.records.read(game_name(at["route"]), GAME)
        if not game or not self.is_current(game, context.today):
            raise Stale
        require_turn(at, game.id, len(game.played))
        return game

    def open(self, context: Context, route: str) -> Work[View]:
        route = self.locate(context, route)
        game = context.records.read(game_name(route), GAME)
        if not game or not self.is_current(game, context.today):
            game = yield from self.deal(context, route, None, None)
            self.begin(context, game)
        game = _unless_stranded(context, game)
        if game.is_in_progress:
            aided = self.with_aids(game, read_settings(context.records))
            if aided != game:
                context.records.write(game_name(route), GAME, aided)
        return self.view(context, game)

    def check(self, context: Context, at: Turn, code: Code) -> Work[Reply]:
        game = self.play(self.load(context, at), code)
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
        last = self.load(context, at)
        game = yield from self.deal(context, last.route, last, choice)
        self.begin(context, game)
        if (stranded := _unless_stranded(context, game)) is not game:
            message = "Here is the game that you began in a tab with an older version."
            return Reply(view=self.view(context, stranded), message=message)
        view = self.view(context, game)
        return Reply(view=view, message=f"New game. {view['note']}")

    def begin(self, context: Context, game: Game) -> None:
        """Put `game` in its place, ending any game in progress there, and tidy the records."""
        records = context.records
        last = records.read(game_name(game.route), GAME)
        if last and last.is_in_progress:
            self._record(context, last.give_up())
        _drop_idle_games(context, game.mode)
        records.write(game_name(game.route), GAME, game)
        pack_results(records, context.fresh_id)

    def save(self, context: Context, game: Game) -> View:
        """Save a game that has just had a move."""
        if game.has_begun:
            game = self.with_aids(game, read_settings(context.records))
        context.records.write(game_name(game.route), GAME, game)
        self._record(context, game)
        return self.view(context, game)

    def view(self, context: Context, game: Game) -> View:
        view = _board_view(game, self.title(game), read_settings(context.records))
        if game.is_in_progress:
            is_counted = self.is_counted(game, context.today)
            counts = "It will count as played and not won." if is_counted else ""
            view["abandon_warning"] = f"You are in the middle of this game. {counts}".strip()
        self.decorate(context, game, view)
        if not game.level:
            view["tiles"].append(tile("Repeats", "Yes" if game.rules.repeats else "No"))
        return view

    def _record(self, context: Context, game: Game) -> None:
        if self.has_entered(game) and self.is_counted(game, context.today):
            save_result(context.records, game.result_id, outcome_of(game))
        if game.is_over and game.is_worth_reviewing:
            file_finished(context.records, game, context.now)


def _unless_stranded(context: Context, game: Game) -> Game:
    """An untouched game gives way to one that an older tab had to keep under a spare key."""
    name = game_name(game.route)
    stranded = context.records.read_stranded(name, GAME)
    if stranded and stranded.is_in_progress and game.is_untouched:
        context.records.promote_stranded(name, GAME)
        return stranded
    return game


def _drop_idle_games(context: Context, mode: str) -> None:
    """Every day and every link has a record. Only a few are looked at, so the cost stays flat."""
    keys = context.records.keys(game_name(f"{mode}/"))
    if len(keys) <= _GAMES_LEFT_ALONE:
        return
    for n in range(_GAMES_LOOKED_AT):
        name = keys[(context.random_number + n) % len(keys)].rstrip(SPARE)
        if (game := context.records.read(name, GAME)) and not game.is_in_progress:
            age = (context.today - date.fromisoformat(game.begun)).days
            if age > (_DAYS_KEPT_FINISHED if game.is_over else _DAYS_KEPT_UNTOUCHED):
                context.records.delete(name, GAME)


def new_game(context: Context, route: str, rules: Rules, secret: Code | None) -> Game:
    return Game(context.fresh_id, route, context.today.isoformat(), rules, secret)


def outcome_of(game: Game) -> Outcome:
    end: End = "won" if game.is_won else "lost" if game.is_over else "open"
    reveals = int(game.position.reveal is not None)
    return Outcome(
        game.mode, game.level, game.grade, end, len(game.played), reveals, game.hints_used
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
