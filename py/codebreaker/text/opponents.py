"""What the solver's strategies are called, where a player meets them."""

from typing import NamedTuple

from codebreaker.text.catalogue import N_


class Opponent(NamedTuple):
    name: str
    blurb: str
    measure: str
    """Puts a `{value}` from the strategy's `measure` into words."""


OPPONENTS = {
    "simple": Opponent(
        N_("Steady"),
        N_("Opens with pairs, then plays the first code that fits."),
        N_("Number {value} in the list of codes left"),
    ),
    "knuth": Opponent(
        N_("Careful"),
        N_("Makes the worst answer as useful as it can."),
        N_("Largest group: {value}"),
    ),
    "best": Opponent(
        N_("Expert"),
        N_("Looks ahead, for the fewest guesses on average."),
        N_("Estimated guesses to win: {value}"),
    ),
}
