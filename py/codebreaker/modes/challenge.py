"""Setting a secret for a friend: `challenge/<level>`. Nothing is saved; the short code is all."""

from codebreaker.core.route import Route
from codebreaker.core.rules import (
    LEVELS,
    Code,
    Rules,
    valid_secret,
)
from codebreaker.core.work import Work, at_once
from codebreaker.modes.base import Context, Mode
from codebreaker.protocol import (
    Action,
    Reply,
    Turn,
    View,
)
from codebreaker.store.short_codes import Shared
from codebreaker.text import names
from codebreaker.text.catalogue import _, sentences
from codebreaker.views.parts import blank_view, tile
from codebreaker.views.sharing import invitation


class Challenge(Mode[Rules]):
    def open(self, context: Context, route: Route) -> Work[View]:
        route = Route(route.mode, context.level_in(route))
        rules = LEVELS[route.level]
        note = sentences(_("Choose a secret for a friend to find."), names.repeats(rules.repeats))
        sizes = {_("Pegs"): rules.pegs, _("Colours"): rules.colours, _("Rows"): rules.rows}
        view = blank_view(route, _("With a friend"), rules, context.settings) | {
            "submit": _("Set secret"),
            "drafts_secret": True,
            "tiles": [tile(*size) for size in sizes.items()],
            "note": note.parts,
            "actions": self.allowed(context, rules),
        }
        return at_once(view)

    def load(self, context: Context, at: Turn) -> Rules:
        return LEVELS[context.level_in(Route.parse(at["route"]))]

    def allowed(self, context: Context, state: Rules) -> list[Action]:
        return ["check"]

    def check(self, context: Context, state: Rules, code: Code, row: int | None) -> Work[Reply]:
        share = invitation(context.site, Shared(state, valid_secret(state, code)))
        said = _("The challenge code for this secret is {code}.", code=share["code"])
        return at_once(Reply(share=share, message=said.parts))


MODE = Challenge()
