"""Opening a route, and the settings that change how any route looks."""

from codebreaker.core.route import Route
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work
from codebreaker.modes import MODES
from codebreaker.modes.base import Context, mode_named
from codebreaker.protocol import (
    ChangeSetting,
    Open,
    Plain,
    Reply,
)
from codebreaker.store.preferences import SETTINGS, read_place, with_setting
from codebreaker.store.short_codes import route_in
from codebreaker.text.catalogue import reason


def on_open(context: Context, command: Open) -> Work[Reply]:
    """An empty route resumes the last place; so does a bad one, which is also explained."""
    place, reply = read_place(context.records), Reply()
    asked, last = route_in(command["route"]), Route.parse(place.address)
    for route in (asked if asked.mode else last, last, Route("play")):
        try:
            view = reply["view"] = yield from mode_named(route.mode).open(context, route)
        except Refusal as refusal:
            reply.setdefault("message", reason(refusal).parts)
        else:
            context.remember_place(view)
            break
    return reply


def on_refresh(context: Context, command: Open) -> Work[Reply]:
    """Redraw after the records changed, without claiming to be the place last played."""
    route = Route.parse(command["route"])
    return Reply(view=(yield from mode_named(route.mode).open(context, route)))


def on_setting(context: Context, command: ChangeSetting) -> Reply:
    settings = with_setting(context.settings, command["name"], command["value"])
    context.records.write("settings", SETTINGS, settings)
    return Reply()


def on_unfinished(context: Context, command: Plain) -> Reply:
    found = (mode_named(name).unfinished(context, name) for name in MODES)
    return Reply(unfinished=[game for games in found for game in games])
