"""Where the player's rating stands, for an ending and for Stats."""

from collections.abc import Sequence

from codebreaker.app.messages import Curve, Link, StatsSection
from codebreaker.board.hints.steps import technique_name
from codebreaker.board.links import lesson_route
from codebreaker.board.parts import tile
from codebreaker.progress.rating import Rating, Share
from codebreaker.progress.results import CLEARED, Results
from codebreaker.text.catalogue import Text, _, ngettext

_MOST_POINTS = 60


def change(rating: Rating, place: int) -> str:
    return signed(rating.values[place + 1] - rating.values[place], rating.attempts[place].is_solved)


def signed(points: int, is_a_gain: bool) -> str:
    return _("{sign}{points}", sign="+" if is_a_gain else "\N{MINUS SIGN}", points=abs(points))


def curve(values: Sequence[int]) -> Curve:
    latest = list(values[-_MOST_POINTS:])
    spoken = ngettext(
        "Your rating went from {first} to {last} in your last puzzle.",
        "Your rating went from {first} to {last} over your last {n} puzzles.",
        len(latest) - 1,
        first=latest[0],
        last=latest[-1],
    )
    return Curve(values=latest, spoken=spoken)


def in_words(rating: Rating, place: int) -> Text:
    """After the attempt at `place`, which need not be the latest."""
    is_the_latest = place == len(rating.attempts) - 1
    if place and is_the_latest and rating.now > max(rating.values[:-1]):
        return _("Your rating is {rating}, your best yet.", rating=rating.now)
    return _("Your rating is {rating}.", rating=rating.now)


def stats_section(rating: Rating, results: Results) -> StatsSection:
    solved = _("{step} of {steps}", step=rating.solved.total(), steps=len(rating.attempts))
    unrated = sum(
        n for o, n in results.counts.items() if o.grade and o.end == "won" and o.mode != CLEARED
    )
    tiles = [
        tile(_("Rating"), rating.now),
        tile(_("Best rating"), max(rating.values)),
        tile(_("Rated solves"), solved),
        tile(_("Other solves"), unrated),
    ]
    section = StatsSection(mode="puzzle", title=_("Puzzles"), tiles=tiles, chart=None)
    if rating.attempts:
        section["curve"] = curve(rating.values)
    shares = rating.techniques()
    weakest = shares[0] if shares else None
    strongest = max(shares, key=lambda each: (each.solved / each.tried, each.tried), default=None)
    if not (weakest and strongest) or _are_level(weakest, strongest):
        section["lines"] = [_("No technique stands out yet as your strongest or your weakest.")]
        return section
    section["lines"] = [
        _("Strongest: {technique}. Solved: {solved} of {all}", **_figures(strongest)),
        _("Weakest: {technique}. Solved: {solved} of {all}", **_figures(weakest)),
    ]
    label = _("Practise “{lesson}”", lesson=technique_name(weakest.technique))
    section["link"] = Link(label=label, route=str(lesson_route(weakest.technique, "afresh")))
    return section


def _are_level(one: Share, other: Share) -> bool:
    return one.solved * other.tried == other.solved * one.tried


def _figures(share: Share) -> dict[str, object]:
    name = technique_name(share.technique)
    return {"technique": name, "solved": share.solved, "all": share.tried}
