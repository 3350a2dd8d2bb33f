"""With a friend: `friend/<level>`. It offers the two ways, and runs a match between its games."""

from dataclasses import replace

from codebreaker.core.match import Match
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Code, valid_secret
from codebreaker.core.work import Work, at_once
from codebreaker.modes.base import Context, Listing, Mode, Stale
from codebreaker.modes.guessing import new_game
from codebreaker.modes.match import MODE as ROUND
from codebreaker.modes.match import ROUTE
from codebreaker.protocol import Action, Reply, Turn, Unfinished, View
from codebreaker.store.matches import MATCH, current_round, end_match
from codebreaker.text import names
from codebreaker.text.catalogue import N_, _, all_of, sentences
from codebreaker.views.match import end_question, name_of, score_tiles
from codebreaker.views.parts import blank_view


class Friend(Mode[Match | Route]):
    """Its state is the match, or just the route until one begins."""

    listing = Listing(
        "people",
        N_("With a friend"),
        N_("Take turns on this device, or send a secret."),
        N_(
            "On this device, you take turns to set the secret. The setter scores a point for each "
            "guess that it takes, and the higher total wins. Or send a secret as a link, a QR code "
            "or a short code to write up for a whole class. Any game that you have finished can "
            "be sent too."
        ),
    )

    def open(self, context: Context, route: Route) -> Work[View]:
        state = self._state(context, Route(route.mode, context.level_in(route)))
        if isinstance(state, Match) and state.stage == "guessing":
            return ROUND.open(context, ROUTE)
        return at_once(self._view(context, state))

    def load(self, context: Context, at: Turn) -> Match | Route:
        state = self._state(context, Route.parse(at["route"]))
        if at["game"] != _id(state):
            raise Stale
        return state

    def allowed(self, context: Context, state: Match | Route) -> list[Action]:
        if isinstance(state, Route):
            return ["match", "set_for_a_friend"]
        return ["restart", "check" if state.stage == "setting" else "go_on"]

    def unfinished(self, context: Context, name: str) -> list[Unfinished]:
        if not isinstance(match := self._state(context, Route(name)), Match):
            return []
        players = all_of([name_of(match, 0), name_of(match, 1)])
        return [Unfinished(title=_("With a friend"), detail=players, route=f"{name}/{match.level}")]

    def check(
        self, context: Context, state: Match | Route, code: Code, row: int | None
    ) -> Work[Reply]:
        assert isinstance(state, Match)
        rules = LEVELS[state.level]
        game = new_game(context, ROUTE, rules, valid_secret(rules, code))
        ROUND.begin(context, replace(game, id=state.game_id))
        return self.show(context, state._replace(stage="handing over"))

    def go_on(self, context: Context, state: Match | Route) -> Work[Reply]:
        assert isinstance(state, Match)
        context.records.write("match", MATCH, state._replace(stage="guessing"))
        return at_once(Reply(go=str(ROUTE)))

    def start_anew(self, context: Context, state: Match | Route, choice: str | None) -> Work[Reply]:
        end_match(context.records)
        return at_once(Reply(go="friend"))

    def show(self, context: Context, match: Match) -> Work[Reply]:
        context.records.write("match", MATCH, match)
        view = self._view(context, match)
        return at_once(Reply(view=view, message=view["note"]))

    def _state(self, context: Context, route: Route) -> Match | Route:
        if not (match := context.records.read("match", MATCH)):
            return route
        if not (game := current_round(context.records, match)):
            return match._replace(stage="setting")
        return route if match.is_decided(game) else match

    def _view(self, context: Context, state: Match | Route) -> View:
        rules = LEVELS[state.level]
        view = blank_view(
            Route("friend", state.level), _("With a friend"), rules, context.settings
        ) | {
            "game": _id(state),
            "actions": self.allowed(context, state),
            "input": "none",
        }
        if isinstance(state, Route):
            note = _("Take turns on this device, or set a secret and send it to someone.")
            return view | {"note": note.parts}
        setter, guesser = name_of(state, state.setter), name_of(state, 1 - state.setter)
        view |= {"level": "", "tiles": score_tiles(state), "questions": {"restart": end_question()}}
        if state.stage != "setting":
            note = _("The secret is covered. Pass the device to {name}.", name=guesser)
            return view | {"note": note.parts, "go_on": _("I am {name}", name=guesser)}
        note = _("{setter}, set a secret. {guesser}, look away!", setter=setter, guesser=guesser)
        return view | {
            "note": sentences(note, names.repeats(rules.repeats)).parts,
            "input": "code",
            "drafts_secret": True,
            "submit": _("Hide it"),
        }


def _id(state: Match | Route) -> str:
    return f"{state.game_id}-{state.stage}" if isinstance(state, Match) else "choosing"


MODE = Friend()
