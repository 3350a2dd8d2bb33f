"""What a game counts for. Its mode says so once, and nothing else decides it."""

from typing import Literal, NamedTuple, TypeAlias

Use: TypeAlias = Literal["milestones", "lessons", "trend", "rating"]
"""A game may earn milestones, lead to a lesson, be in the chart of Stats, or move the rating."""

SKILL: tuple[Use, ...] = ("milestones", "lessons")


class Credit(NamedTuple):
    total: str = ""
    """The name of the total that its result goes in. Empty for none."""
    uses: tuple[Use, ...] = ()
    title: str = ""
    """What an ending calls the total, where its wins must be told from others."""
    attempt: str = ""
    """For a day's one attempt, an id that ends in its date and is the same on every device."""


NO_CREDIT = Credit()
