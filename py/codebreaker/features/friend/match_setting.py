"""`friend/<level>`: it offers the two ways to play, and runs a match between its games."""

from dataclasses import replace

from codebreaker.app.messages import Press, Reply, Turn, Unfinished, View
from codebreaker.app.modes import Context, Listing, Mode, Stale
from codebreaker.board.guessing import new_game
from codebreaker.board.input import full_code
from codebreaker.board.messages import BoardView, Submit
from codebreaker.board.parts import blank_view
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Refusal, valid_secret
from codebreaker.core.work import Work, at_once
from codebreaker.features.friend.match import LONGEST_NAME, ROUNDS, Match
from codebreaker.features.friend.match_guessing import (
    MatchRound,
    end_question,
    name_of,
    score_tiles,
)
from codebreaker.features.friend.saved import MATCH, ROUND_ROUTE, current_round, end_match
from codebreaker.text import names
from codebreaker.text.catalogue import N_, _, all_of, sentences
from codebreaker.text.people import plain_name, read_alike


class StartMatch(Press):
    names: list[str]
    rounds: int


class WithAFriend(Mode[Match | Route]):
    """Its state is the match, or just the route until one begins."""

    name = "friend"
    listing = Listing(
        "people",
        N_("With a friend"),
        N_(
            "On this device, you take turns to set the secret. The setter scores a point for each "
            "guess that it takes, and the higher total wins. Or send a secret as a link, a QR code "
            "or a short code to write up for a whole class. Any game that you have finished can "
            "be shared too."
        ),
    )

    def open(self, context: Context, route: Route) -> Work[View]:
        state = self._state(context, Route(route.mode, context.level_in(route)))
        if isinstance(state, Match) and state.stage == "guessing":
            return MatchRound().open(context, ROUND_ROUTE)
        return at_once(self._view(context, state))

    def load(self, context: Context, at: Turn) -> Match | Route:
        state = self._state(context, Route.parse(at["route"]))
        if at["game"] != _id(state):
            raise Stale
        return state

    def allowed(self, context: Context, state: Match | Route) -> list[str]:
        if isinstance(state, Route):
            return ["match", "set_for_a_friend"]
        return ["restart", "check" if state.stage == "setting" else "go_on"]

    def unfinished(self, context: Context) -> list[Unfinished]:
        if not isinstance(match := self._state(context, Route(self.name)), Match):
            return []
        players = all_of([name_of(match, 0), name_of(match, 1)])
        return [Unfinished(title=_("With a friend"), detail=players, route=f"friend/{match.level}")]

    def on_set_for_a_friend(self, context: Context, command: Press, route: Route) -> Reply:
        return Reply(go=f"challenge/{route.level}")

    def on_match(self, context: Context, command: StartMatch, route: Route) -> Reply:
        first, second = map(plain_name, command["names"])
        match = Match(context.fresh_id, route.level, (first, second), command["rounds"])
        if max(len(first), len(second)) > LONGEST_NAME:
            raise Refusal("A name can have up to {most} letters.", most=LONGEST_NAME)
        if read_alike(name_of(match, 0), name_of(match, 1)):
            raise Refusal("The two players need different names.")
        if match.rounds not in ROUNDS:
            raise Refusal("A match has 2, 4 or 6 rounds.")
        return self._show(context, match)

    def on_check(self, context: Context, command: Submit, match: Match) -> Reply:
        rules = LEVELS[match.level]
        game = new_game(context, ROUND_ROUTE, rules, valid_secret(rules, full_code(command)))
        MatchRound().begin(context, replace(game, id=match.game_id))
        return self._show(context, match._replace(stage="handing over"))

    def on_go_on(self, context: Context, command: Press, match: Match) -> Reply:
        context.records.write("match", MATCH, match._replace(stage="guessing"))
        return Reply(go=str(ROUND_ROUTE))

    def on_restart(self, context: Context, command: Press, match: Match) -> Reply:
        end_match(context.records)
        return Reply(go=self.name)

    def _show(self, context: Context, match: Match) -> Reply:
        context.records.write("match", MATCH, match)
        view = self._view(context, match)
        return Reply(view=view, message=view["note"])

    def _state(self, context: Context, route: Route) -> Match | Route:
        if not (match := context.records.read("match", MATCH)):
            return route
        if not (game := current_round(context.records, match)):
            return match._replace(stage="setting")
        return route if match.is_decided(game) else match

    def _view(self, context: Context, state: Match | Route) -> BoardView:
        rules = LEVELS[state.level]
        view = blank_view(context, Route(self.name, state.level), _("With a friend"), rules)
        view |= {"game": _id(state), "actions": self.allowed(context, state)}
        if isinstance(state, Route):
            view["note"] = _("How do you want to play?").parts
            view["board"] |= {"is_shown": False, "input": "none"}
            return view
        view["wakes_to_home"] = False
        setter, guesser = name_of(state, state.setter), name_of(state, 1 - state.setter)
        if state.stage == "setting":
            note = _(
                "{setter}, set a secret. {guesser}, look away!", setter=setter, guesser=guesser
            )
            note = sentences(note, names.repeats(rules.repeats))
            view["board"] |= {"drafts_secret": True, "submit": _("Hide it")}
        else:
            note = _("The secret is covered. Pass the device to {name}.", name=guesser)
            view["board"] |= {"input": "none", "go_on": _("I am {name}", name=guesser)}
        view["board"] |= {"level": "", "tiles": score_tiles(state)}
        return view | {"note": note.parts, "questions": {"restart": end_question()}}


def _id(state: Match | Route) -> str:
    return f"{state.game_id}-{state.stage}" if isinstance(state, Match) else "choosing"
