"""The path: lessons and puzzles in one order. Each mode says how far its own stops have got."""

from codebreaker.app.features import FEATURE_OF_MODE
from codebreaker.app.messages import Link, Stop
from codebreaker.app.modes import Context, mode_named
from codebreaker.core.route import Route
from codebreaker.text.catalogue import N_, _

CHAPTERS = {
    N_("The rules"): [
        "learn/exact-pegs",
        "learn/partial-pegs",
        "learn/break-a-code",
    ],
    N_("Ruling colours out"): [
        "learn/nothing-scored",
        "learn/no-exact",
        "starter/first",
        "learn/must-score",
        "learn/score-used-up",
        "starter/second",
    ],
    N_("Finding the holes"): [
        "learn/exact-found",
        "learn/exact-cornered",
        "learn/no-partials",
        "learn/only-place",
        "puzzle/easy/gentle",
        "puzzle/normal/gentle",
    ],
    N_("Choosing a guess"): [
        "learn/could-it-win",
        "learn/small-groups",
    ],
    N_("Reading rows together"): [
        "learn/compare-holes",
        "learn/compare-colours",
        "learn/add-up",
        "puzzle/easy/tricky",
        "puzzle/normal/tricky",
        "puzzle/hard/gentle",
    ],
    N_("Supposing"): [
        "learn/what-if",
        "puzzle/easy/fiendish",
        "puzzle/normal/fiendish",
        "puzzle/hard/tricky",
        "puzzle/hard/fiendish",
    ],
}
ROUTES = [Route.parse(route) for routes in CHAPTERS.values() for route in routes]


def stop_at(context: Context, route: Route) -> Stop | None:
    """None if its feature is not in this build."""
    return mode_named(route.mode).stop(context, route) if route.mode in FEATURE_OF_MODE else None


def next_stop(context: Context, after: Route) -> Stop | None:
    """The first that is not done, looking onwards and then from the start."""
    here = ROUTES.index(after)
    stops = (stop_at(context, route) for route in ROUTES[here + 1 :] + ROUTES[:here])
    return next((stop for stop in stops if stop and not stop["is_done"]), None)


def way_on(context: Context, after: Route) -> Link:
    """The main button at the end of a stop."""
    if stop := next_stop(context, after):
        return Link(label=_("Next: {stop}", stop=stop["title"]), route=stop["route"])
    return Link(label=_("Play Classic"), route="play")


def lessons_in(routes: list[Route]) -> list[str]:
    return [route.subject.replace("-", "_") for route in routes if route.mode == "learn"]
