"""Routes and modes in saved records. The registry of modes says which exist."""

from codebreaker.core.route import Route
from codebreaker.modes import MODES
from codebreaker.store.fields import day, matching
from codebreaker.store.format import TooNew

ADDRESS = "[A-Za-z0-9/-]{1,400}"


def decode_mode(value: object) -> str:
    if (mode := matching(value, "[a-z]{1,20}", "mode")) not in MODES:
        raise TooNew
    return mode


def decode_route(value: object) -> Route:
    route = Route.parse(matching(value, ADDRESS, "route"))
    decode_mode(route.mode)
    for date in route.rest:
        day(date, "route")
    return route
