"""Walking the path. Its order is data in the feature that shows it, and each mode has its stops."""

from functools import cache

from codebreaker.app.features import FEATURE_OF_MODE, FIRST_MODE, LESSON_MODE, PATH_MODE
from codebreaker.app.messages import Link, Stop
from codebreaker.app.modes import Context, mode_named
from codebreaker.core.route import Route
from codebreaker.text.catalogue import _


@cache
def routes() -> list[Route]:
    chapters: dict[str, list[str]] = FEATURE_OF_MODE[PATH_MODE].load().CHAPTERS
    return [Route.parse(route) for stops in chapters.values() for route in stops]


def stop_at(context: Context, route: Route) -> Stop:
    return mode_named(route.mode).stop(context, route)


def way_on(context: Context, after: Route) -> Link:
    """To the first stop that is not done, looking onwards and then from the start."""
    here = routes().index(after)
    for route in routes()[here + 1 :] + routes()[:here]:
        if not (stop := stop_at(context, route))["is_done"]:
            return Link(label=_("Next: {stop}", stop=stop["title"]), route=stop["route"])
    return back_to_play()


def back_to_play() -> Link:
    return Link(label=_("Play Classic"), route=FIRST_MODE)


def lessons(before: Route | None = None) -> list[str]:
    stops = routes()[: routes().index(before)] if before else routes()
    return [route.subject.replace("-", "_") for route in stops if route.mode == LESSON_MODE]
