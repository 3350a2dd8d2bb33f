"""The engine's front door: saved records and a command in, a reply and records to write out."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from codebreaker.app.features import FEATURE_OF_COMMAND, FIRST_MODE, HOME_MODE
from codebreaker.app.links import route_in
from codebreaker.app.messages import Open, Refresh, Reply, Request, Response, View
from codebreaker.app.modes import Context, Handler, Stale, allowed_state, mode_named, remember_place
from codebreaker.core.route import Route
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work, as_work
from codebreaker.progress.finishing import has_played
from codebreaker.store.drafts import is_under_way
from codebreaker.store.games import GAME, game_name
from codebreaker.store.places import read_place
from codebreaker.store.player import read_household
from codebreaker.store.records import Outdated, Records
from codebreaker.text import regions
from codebreaker.text.catalogue import _, language, reason


def respond(saved: Mapping[str, str], request: Request) -> Work[Response]:
    """A refused or stale command writes nothing of its own."""
    command: Any = request["command"]
    regions.follow(request.get("languages", []))
    today = date.fromisoformat(request["today"])
    records, household = (
        Records(saved),
        read_household(request.get("players", {}), request.get("shelf", "")),
    )
    context = Context(
        records, today, request["now"], request["entropy"], request["site"], household
    )
    response = Response(reply={}, writes={}, notices=[], region=regions.region(language()))
    try:
        response["reply"] = yield from _reply_to(context, command)
        response["writes"] = records.writes
    except Refusal as refusal:
        said = reason(refusal).parts
        response["reply"] = Reply(message=said, refused=True, highlight=refusal.rows)
    except Outdated:
        response["is_outdated"] = True
    if records.damaged:
        damage = _("Something saved here is damaged and cannot be read. It has not been changed.")
        response["notices"].append(damage)
    return response


def _reply_to(context: Context, command: Any) -> Work[Reply]:
    try:
        return (yield from as_work(_handle(context, command)))
    except Stale:
        view = yield from _redrawn(context, command["at"]["address"], command["at"]["route"])
        return Reply(view=view, refused=True)


def _handle(context: Context, command: Any) -> Reply | Work[Reply]:
    kind = command["kind"]
    if kind == "open":
        return on_open(context, command)
    if kind == "refresh":
        return on_refresh(context, command)
    if kind in FEATURE_OF_COMMAND:
        on_command: Handler = getattr(FEATURE_OF_COMMAND[kind].load(), f"on_{kind}")
        return on_command(context, command)
    state = allowed_state(context, command)
    mode = mode_named(Route.parse(command["at"]["route"]).mode)
    return mode.handler(kind)(context, command, state)


def on_open(context: Context, command: Open) -> Work[Reply]:
    """An empty route resumes the last place; so does a bad one, which is also explained."""
    place, reply = read_place(context.records), Reply()
    asked, last = route_in(command["route"]), Route.parse(place.address or FIRST_MODE)
    if command.get("is_a_start") and not asked.mode and (yield from is_a_morning(context)):
        asked = Route(HOME_MODE)
    for route in (asked if asked.mode else last, last, Route(FIRST_MODE)):
        try:
            view = reply["view"] = yield from _view_at(context, route)
        except Refusal as refusal:
            reply.setdefault("message", reason(refusal).parts)
        else:
            remember_place(context, view)
            mode_named(route.mode).note_visit(context, route)
            break
    return reply


def is_a_morning(context: Context) -> Work[bool]:
    """Whether nothing has been opened yet today, and no game was left under way."""
    place = read_place(context.records)
    if place.day == str(context.today) or not has_played(context.records):
        return False
    looking = context._replace(records=context.records.copy())
    try:
        view = yield from _view_at(looking, Route.parse(place.address or FIRST_MODE))
    except Refusal:
        return True
    return view["wakes_to_home"]


def on_refresh(context: Context, command: Refresh) -> Work[Reply]:
    """Redraw after the records changed, without claiming to be the place last played."""
    return Reply(view=(yield from _redrawn(context, command["route"], command.get("shown", ""))))


def _redrawn(context: Context, address: str, shown: str) -> Work[View]:
    """A day's address leads to a new game at midnight, but not while this one has play in it."""
    game = context.records.read(game_name(Route.parse(shown)), GAME)
    stays = game and is_under_way(context.records, game)
    return _view_at(context, Route.parse(shown if stays else address))


def _view_at(context: Context, route: Route) -> Work[View]:
    return mode_named(route.mode).open(context, route)
