"""The devious codemaker on a level, `devious/<level>`; and any board at all, `custom`."""

from datetime import date

from codebreaker.app.messages import Reply, StatsSection
from codebreaker.app.modes import Context, Listing
from codebreaker.board.guessing import GuessingMode, new_game
from codebreaker.board.input import chosen_rules
from codebreaker.board.messages import SetUpBoard
from codebreaker.board.parts import board_tile, repeats_tile, tile, wins_chart
from codebreaker.board.view import Description
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import BULLS_AND_COWS, DEFAULT_LEVEL, LEVELS, Rules, name_of_board
from codebreaker.progress.credit import SKILL, Credit
from codebreaker.progress.results import Results
from codebreaker.text.catalogue import N_, _

_ROUTE = Route("custom")


class Devious(GuessingMode):
    name = "devious"
    listing = Listing(
        "mask",
        N_("Devious codemaker"),
        N_(
            "It takes luck away. It never chooses a secret, and gives the answer that leaves the "
            "most codes, until only one is left. On Normal it can be cornered in five guesses."
        ),
    )

    def deal(self, context: Context, route: Route, last: Game | None) -> Game:
        return new_game(context, route, LEVELS[route.level], None)

    def title(self, game: Game) -> str:
        return _("Devious")

    def credit(self, game: Game, today: date) -> Credit:
        return Credit(self.name, SKILL, N_("Devious"))

    def describe(self, context: Context, game: Game) -> Description:
        wins = Results(context.records).wins(self.name, game.route.level)
        note = "" if game.moves else _about_the_devious_codemaker(game.rules)
        return Description(self.title(game), [tile(_("Wins"), wins)], note=note)

    def stats(self, context: Context, results: Results, level: str) -> StatsSection | None:
        if not (wins := results.wins_by_length(self.name, level)):
            return None
        tiles = [tile(_("Won"), wins.total()), tile(_("Fewest guesses"), min(wins))]
        chart = wins_chart(_("Wins, by number of guesses"), wins, LEVELS[level])
        return StatsSection(mode=self.name, title=_("Devious codemaker"), tiles=tiles, chart=chart)


class Custom(GuessingMode):
    name = "custom"
    listing = Listing(
        "sliders",
        N_("Custom board"),
        N_("Choose up to 7 pegs and 10 colours, or the old game of Bulls and Cows."),
        has_levels=False,
    )
    examples = ("",)
    has_one_game = True

    def deal(self, context: Context, route: Route, last: Game | None) -> Game:
        rules = last.rules if last else LEVELS[DEFAULT_LEVEL]
        return _game(context, rules, devious=bool(last and last.secret is None))

    def on_board(self, context: Context, command: SetUpBoard, game: Game) -> Reply:
        self.begin(context, _game(context, chosen_rules(command), command["board"]["devious"]))
        return Reply(go=str(_ROUTE))

    def title(self, game: Game) -> str:
        if not game.secret:
            return _("Devious")
        return _("Bulls and Cows") if name_of_board(game.rules) == BULLS_AND_COWS else _("Custom")

    def credit(self, game: Game, today: date) -> Credit:
        return Credit(uses=SKILL)

    def extra_actions(self, game: Game) -> list[str]:
        return ["board"]

    def describe(self, context: Context, game: Game) -> Description:
        note = ""
        if game.secret is None and not game.moves:
            note = _about_the_devious_codemaker(game.rules)
        elif game.rules == LEVELS[DEFAULT_LEVEL] and not game.moves:
            note = _("Tap Board, above, for another size or for Bulls and Cows.")
        tiles = [board_tile(game.rules), repeats_tile(game.rules)]
        return Description(self.title(game), tiles, note=note)


def _about_the_devious_codemaker(rules: Rules) -> str:
    # Imported here because an honest codemaker needs no search.
    from codebreaker.solver.devious import can_be_cornered, fewest_rows

    if rules.rows < (fewest := fewest_rows(rules)):
        return _(
            "No one can win on this board: cornering the codemaker takes at least {rows} rows. "
            "Tap Board, above, for more.",
            rows=fewest,
        )
    if can_be_cornered(rules):
        return _("The codemaker has not chosen a secret. Corner it until one code is left.")
    return _("The codemaker has not chosen a secret. There may be too few rows to corner it.")


def _game(context: Context, rules: Rules, devious: bool) -> Game:
    return new_game(context, _ROUTE, rules, None if devious else context.random_secret(rules))


MODES = [Devious(), Custom()]
