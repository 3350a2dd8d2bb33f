"""Analyse: any rows and answers, studied."""

from codebreaker.features.analyse.mode import Analyse
from codebreaker.text.catalogue import N_

__all__ = ["MODES", "PAGE_WORDS"]

MODES = [Analyse()]
PAGE_WORDS = {
    "by_hole": N_("How many of the codes left have each colour in each hole."),
    "earlier_codes": N_("Earlier"),
    "later_codes": N_("More"),
    "thinking": N_("Thinking…"),
}
