"""The engine's front door: saved records and a command in, a reply and records to write out."""

from collections.abc import Callable, Mapping
from datetime import date
from importlib import import_module
from typing import Any, TypeAlias, cast

from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work
from codebreaker.modes.base import Context, Stale, mode_at, mode_named
from codebreaker.protocol import Reply, Request, Response
from codebreaker.store.computer_games import COMPUTER_GAME
from codebreaker.store.games import FINISHED, GAME
from codebreaker.store.records import Records
from codebreaker.text.catalogue import N_, _, reason

Handler: TypeAlias = Callable[..., Reply | Work[Reply]]
"""Takes the context and the command, and then the game that the command names, if it names one."""

HANDLERS = {
    "navigation": ("open", "refresh", "setting", "unfinished"),
    "moves": (
        "check", "inspect", "answer", "new", "replay", "restart", "choose", "board", "reveal",
        "give_up", "go_on",
    ),
    "notes": ("note", "cross", "undo"),
    "hints": ("hint", "take_hint", "suggest", "deductions", "solution"),
    "reviews": ("review", "retry", "analyse", "rate"),
    "analysis": ("explore", "remove_row"),
    "par": ("par",),
    "computer": ("keep_in_head", "set_on_board", "next_guess", "mend", "thinking"),
    "lessons": ("show_me", "practise"),
    "calendar": ("calendar",),
    "friend": ("match", "set_for_a_friend"),
    "sharing": ("share", "send", "send_puzzle", "join"),
    "stats": ("stats", "reset"),
    "lab": (
        "lab", "save_program", "open_program", "download_program", "record_run", "standings",
        "watch",
    ),
    "backup": ("export", "import"),
}  # fmt: skip
"""The module here that defines `on_<kind>` for each kind of command; imported on first use."""

_UNREADABLE = {
    "newer": N_(
        "Something saved here comes from a newer version of Code Breaker. "
        "It has been left untouched."
    ),
    "damaged": N_(
        "Something saved here is damaged and cannot be read. It has been left untouched."
    ),
}


def respond(saved: Mapping[str, str], request: Request) -> Work[Response]:
    """A refused or stale command writes nothing of its own."""
    command: Any = request["command"]
    today = date.fromisoformat(request["today"])
    context = Context(Records(saved), today, request["now"], request["entropy"], request["site"])
    try:
        try:
            outcome = handler(command["kind"])(context, command, *_subject(context, command))
            reply = outcome if isinstance(outcome, dict) else (yield from outcome)
        except Stale:
            route = Route.parse(command["at"]["address"])
            view = yield from mode_named(route.mode).open(context, route)
            reply = Reply(view=view, refused=True)
        writes = context.records.writes
    except Refusal as refusal:
        reply = Reply(message=reason(refusal).parts, refused=True, highlight=refusal.rows)
        writes = {}
    causes = sorted(set(context.records.unreadable.values()))
    return Response(reply=reply, writes=writes, notices=[_(_UNREADABLE[why]) for why in causes])


def handler(kind: str) -> Handler:
    module = next(name for name, kinds in HANDLERS.items() if kind in kinds)
    return cast("Handler", getattr(import_module(f"{__name__}.{module}"), f"on_{kind}"))


def _subject(context: Context, command: Any) -> list[object]:
    """The game that a command is about, provided that its mode allows the command now."""
    if "at" in command:
        mode = mode_at(command["at"])
        game = mode.load(context, command["at"])
        allowed = mode.allowed(context, game)
    elif "record" in command:
        game = _finished_game(context, command["record"])
        allowed = mode_named(game.route.mode).allowed_afterwards(game)
    else:
        return []
    if command["kind"] not in allowed:
        raise Refusal("That cannot be done in this game just now.")
    return [game]


def _finished_game(context: Context, record: str) -> Game:
    records, kind, game = context.records, record.partition("/")[0], None
    if kind == "game":
        game = records.read(record, GAME)
    elif kind == "recent" and (finished := records.read(record, FINISHED)):
        game = finished.game
    elif kind == "duel" and (computers := records.read(record, COMPUTER_GAME)):
        game = computers.as_game(str(context.today)) if computers.is_solved else None
    if not game or not game.is_over:
        raise Refusal("That game is not finished, or is no longer stored.")
    return game
