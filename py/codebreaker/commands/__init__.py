"""The engine's front door: saved records and a command in, a reply and records to write out."""

from collections.abc import Callable, Mapping
from datetime import date
from importlib import import_module
from typing import Any, TypeAlias, cast

from codebreaker.modes import mode_for
from codebreaker.modes.base import Context, Stale
from codebreaker.protocol import Reply, Request, Response
from codebreaker.rules import Refusal
from codebreaker.store.records import Records
from codebreaker.work import Work

Handler: TypeAlias = Callable[[Context, Any], Reply | Work[Reply]]

HANDLERS = {
    "navigation": ("open", "refresh", "setting"),
    "moves": ("check", "new", "choose", "reveal", "give_up", "cross", "inspect", "set_up_board"),
    "hints": ("hint", "suggest"),
    "reviews": ("review", "retry", "rate"),
    "rival": ("rival",),
    "duels": ("keep_in_head", "set_on_board", "answer", "next_guess", "mend"),
    "sharing": ("share", "send", "join"),
    "stats": ("stats", "reset"),
    "backup": ("export", "import"),
}
"""The module here that defines `on_<kind>` for each kind of command; imported on first use."""


def respond(saved: Mapping[str, str], request: Request) -> Work[Response]:
    """A refused or stale command writes nothing of its own."""
    command: Any = request["command"]
    today = date.fromisoformat(request["today"])
    context = Context(Records(saved), today, request["now"], request["entropy"], request["site"])
    try:
        try:
            outcome = handler(command["kind"])(context, command)
            reply = outcome if isinstance(outcome, dict) else (yield from outcome)
        except Stale:
            route = command["at"]["address"]
            reply = Reply(view=(yield from mode_for(route).open(context, route)), refused=True)
        writes = context.records.writes
    except Refusal as refusal:
        reply, writes = Reply(message=str(refusal), refused=True, highlight=refusal.rows), {}
    notices = sorted(set(context.records.unreadable.values()))
    return Response(reply=reply, writes=writes, notices=notices)


def handler(kind: str) -> Handler:
    module = next(name for name, kinds in HANDLERS.items() if kind in kinds)
    return cast("Handler", getattr(import_module(f"{__name__}.{module}"), f"on_{kind}"))
