"""Opening a route, and the settings that change how any route looks."""

from codebreaker.links import route_in
from codebreaker.modes import mode_for
from codebreaker.modes.base import Context
from codebreaker.protocol import ChangeSetting, Open, Reply, View
from codebreaker.rules import Refusal
from codebreaker.store.preferences import PLACE, SETTINGS, Place, read_place, read_settings
from codebreaker.work import Work


def on_open(context: Context, command: Open) -> Work[Reply]:
    """An empty route resumes the last place; so does a bad one, which is also explained."""
    place, reply = read_place(context.records), Reply()
    for route in (route_in(command["route"]) or place.address, place.address, "play"):
        try:
            view = reply["view"] = yield from _view(context, route)
        except Refusal as refusal:
            reply.setdefault("message", str(refusal))
        else:
            here = Place(view["address"], view["level"] or place.level)
            context.records.write("place", PLACE, here)
            break
    return reply


def on_refresh(context: Context, command: Open) -> Work[Reply]:
    """Redraw after the records changed, without claiming to be the place last played."""
    return Reply(view=(yield from _view(context, command["route"])))


def on_setting(context: Context, command: ChangeSetting) -> Reply:
    settings = read_settings(context.records)
    settings[command["name"]] = command["value"]
    context.records.write("settings", SETTINGS, settings)
    return Reply()


def _view(context: Context, route: str) -> Work[View]:
    return mode_for(route).open(context, route)
