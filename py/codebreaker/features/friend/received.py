"""A challenge or puzzle from someone else: `shared/<short code>`. Each has its own saved game."""

from dataclasses import replace
from datetime import date

from codebreaker.app.messages import Link, Press, Reply, Tile, Turn, Unfinished, View
from codebreaker.app.modes import Context
from codebreaker.board.guessing import GuessingMode, new_game
from codebreaker.board.parts import blank_view, repeats_tile, tile
from codebreaker.board.short_codes import read_short_code, short_code
from codebreaker.board.view import Description
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, name_of_board
from codebreaker.core.work import Work
from codebreaker.progress.credit import Credit
from codebreaker.store.games import GAME, game_name
from codebreaker.text import names
from codebreaker.text.catalogue import _, pgettext

_RESULT, _COVERED = ("result",), ("covered",)


class FromAFriend(GuessingMode):
    name = "shared"
    examples = ("C3RT-CGD1/in-4", "PHAN-9KD8-EXF3-KY24-FWN3")
    deals_again = None
    most_listed = 200
    on_replay = on_restart = GuessingMode.on_new

    def locate(self, context: Context, route: Route) -> Route:
        return Route("shared", short_code(read_short_code(route.subject)))

    def open(self, context: Context, route: Route) -> Work[View]:
        """The link itself never shows the secret: the next player may be the one opening it."""
        game = yield from self.resume(context, route)
        if not game.is_over and (to_beat := _score_in(route, game)):
            context.records.write(
                game_name(game.route), GAME, game := replace(game, to_beat=to_beat)
            )
        if not game.is_over or route.rest == _RESULT:
            return self.view(context, game)
        view = blank_view(context, game.route, self.title(game), game.rules)
        view["board"] |= {
            "is_shown": False,
            "input": "none",
            "tiles": _tiles(game) or [tile(_("Rows"), len(game.given))],
        }
        view["coach"]["links"] = [Link(label=_("See the last game"), route=_result_of(game))]
        return view | {
            "game": game.id,
            "turn": len(game.played),
            "note": _("This has been played here before. You can play it again.").parts,
            "actions": ["replay"],
        }

    def load(self, context: Context, at: Turn) -> Game:
        game = super().load(context, at)
        is_covered = game.is_over and at["address"] != _result_of(game)
        return replace(game, route=game.route._replace(rest=_COVERED)) if is_covered else game

    def allowed(self, context: Context, game: Game) -> list[str]:
        return ["replay"] if game.route.rest == _COVERED else super().allowed(context, game)

    def deal(self, context: Context, route: Route, last: Game | None) -> Game:
        rules, secret, given = read_short_code(route.subject)
        is_replay = bool(last and (last.has_begun or last.is_over or last.is_replay))
        game = new_game(context, self.locate(context, route), rules, secret)
        return replace(game, given=given, is_replay=is_replay)

    def unfinished(self, context: Context) -> list[Unfinished]:
        """Challenges all have one title, so each is told apart by its code."""
        return [
            each | {"detail": Route.parse(each["route"]).subject[:9]}
            for each in super().unfinished(context)
        ]

    def title(self, game: Game) -> str:
        return _("Shared puzzle") if game.given else _("Challenge")

    def credit(self, game: Game, today: date) -> Credit:
        """No milestones, since the player may have set the secret."""
        return Credit(uses=("lessons",))

    def extra_actions(self, game: Game) -> list[str]:
        if game.is_over:
            return ["replay"] if game.given else ["replay", "go_on"]
        return ["restart"] if game.is_in_progress else []

    def on_go_on(self, context: Context, command: Press, game: Game) -> Reply:
        level = name_of_board(game.rules)
        return Reply(go=str(Route("challenge", level if level in LEVELS else "")))

    def describe(self, context: Context, game: Game) -> Description:
        tiles = [*_tiles(game), repeats_tile(game.rules)]
        if not game.is_over:
            dare = _("Your friend took {guesses}.", guesses=names.guesses(game.to_beat))
            preface = dare if game.to_beat and not game.played else ""
            return Description(self.title(game), tiles, preface)
        return Description(
            self.title(game),
            tiles,
            address=_result_of(game),
            go_on=_("Send one back"),
            more=_who_did_better(game),
        )


def _tiles(game: Game) -> list[Tile]:
    if game.to_beat:
        return [tile(_("To beat"), game.to_beat)]
    return [] if game.given else [tile(pgettext("to send to a friend", "Code"), game.route.subject)]


def _score_in(route: Route, game: Game) -> int:
    """Zero if the link has none, or one that nobody could have had."""
    written = "".join(route.rest).removeprefix("in-")
    possible = [str(guesses) for guesses in range(1, game.rules.rows + 1)]
    return int(written) if written in possible and not (game.given or game.is_replay) else 0


def _who_did_better(game: Game) -> str:
    if not game.to_beat:
        return ""
    theirs = names.guesses(game.to_beat)
    if not game.is_won or len(game.played) > game.to_beat:
        return _("Your friend did better: {guesses}.", guesses=theirs)
    if len(game.played) == game.to_beat:
        return _("A tie with your friend: {guesses} each.", guesses=theirs)
    return _("You beat your friend, who took {guesses}!", guesses=theirs)


def _result_of(game: Game) -> str:
    return str(game.route._replace(rest=_RESULT))
