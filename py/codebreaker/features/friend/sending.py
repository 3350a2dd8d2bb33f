"""Sending a secret to a friend, and joining one by its short code."""

from codebreaker.app.features import FEATURE_OF_MODE
from codebreaker.app.links import route_in, score_in
from codebreaker.app.messages import Command, Reply, Turn, View
from codebreaker.app.modes import Context, Mode
from codebreaker.board.input import full_code
from codebreaker.board.messages import BoardReply, Submit
from codebreaker.board.parts import blank_view
from codebreaker.board.sharing import invitation
from codebreaker.board.short_codes import Shared, read_short_code, short_code
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Rules, valid_secret
from codebreaker.core.work import Work, at_once
from codebreaker.text import names
from codebreaker.text.catalogue import _, sentences


class Join(Command):
    text: str


class SetAChallenge(Mode[Rules]):
    """`challenge/<level>`. Nothing is saved; the short code is all."""

    name = "challenge"

    def open(self, context: Context, route: Route) -> Work[View]:
        route = Route(route.mode, context.level_in(route))
        rules = LEVELS[route.level]
        note = sentences(_("Choose a secret for a friend to find."), names.repeats(rules.repeats))
        view = blank_view(context, route, _("With a friend"), rules)
        view["board"] |= {
            "submit": _("Set secret"),
            "drafts_secret": True,
        }
        return at_once(view | {"note": note.parts, "actions": self.allowed(context, rules)})

    def load(self, context: Context, at: Turn) -> Rules:
        return LEVELS[context.level_in(Route.parse(at["route"]))]

    def allowed(self, context: Context, state: Rules) -> list[str]:
        return ["check"]

    def on_check(self, context: Context, command: Submit, rules: Rules) -> BoardReply:
        share = invitation(context.site, Shared(rules, valid_secret(rules, full_code(command))))
        said = _("The code of the challenge that you set is {code}.", code=share["code"])
        return BoardReply(share=share, message=said.parts)


def on_join(context: Context, command: Join) -> Reply:
    """The box takes a short code or a link to any game, with the rest of its message."""
    route = route_in(command["text"].partition("#/")[2])
    if route.mode not in FEATURE_OF_MODE or route.mode == "shared":
        code = short_code(read_short_code(command["text"]))
        route = Route("shared", code, score_in(command["text"]))
    return Reply(go=str(route))
