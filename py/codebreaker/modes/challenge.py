"""Setting a secret for a friend: `challenge/<level>`. Nothing is saved; the short code is all."""

from codebreaker.links import Shared, short_code
from codebreaker.modes.base import Context, Mode
from codebreaker.modes.views import empty_view, tile
from codebreaker.protocol import Reply, Share, Turn, View
from codebreaker.rules import LEVELS, LIMITS, Code, valid_secret
from codebreaker.store.preferences import read_settings
from codebreaker.work import Work, at_once


def invitation(context: Context, shared: Shared) -> Share:
    code = short_code(shared)
    route = f"shared/{code}"
    if shared.given:
        text = f"Can you solve this Code Breaker puzzle?\n{context.site}#/{route}"
        return Share(title="Send this puzzle", text=text, code="", route=route)
    text = f"Can you break my code?\n{context.site}#/{route}"
    return Share(title="Challenge a friend", text=text, code=code, route=route)


class Challenge(Mode):
    def open(self, context: Context, route: str) -> Work[View]:
        level = context.level_in(route)
        rules = LEVELS[level]
        view = empty_view(f"challenge/{level}", "Challenge", rules, read_settings(context.records))
        view["level"], view["submit"], view["drafts_secret"] = level, "Set secret", True
        view["tiles"] = [tile(name.title(), getattr(rules, name)) for name in LIMITS]
        repeats = "Colours may repeat." if rules.repeats else "No colour may repeat."
        view["note"] = f"Choose a secret for a friend to find. {repeats}"
        return at_once(view)

    def check(self, context: Context, at: Turn, code: Code) -> Work[Reply]:
        rules = LEVELS[context.level_in(at["route"])]
        return at_once(Reply(share=invitation(context, Shared(rules, valid_secret(rules, code)))))


MODE = Challenge()
